import { addressParser } from "postal-mime";
import { decodeRawHeader } from "./decode-header.ts";

/** Of an address header in any form: with groups, comments or escapes. */
export function firstMailbox(header: string, bodyCharset: string): { name: string; address: string } {
  const mailboxes = addressParser(decodeRawHeader(header, bodyCharset), { flatten: true });
  const mailbox = mailboxes.find(({ address }) => address) ?? mailboxes[0];
  return { name: mailbox?.name ?? "", address: mailbox?.address ?? "" };
}
