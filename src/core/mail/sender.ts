import { addressParser } from "postal-mime";
import { domainAfterAt } from "./domain.ts";
import type { Sender } from "./mail.ts";
import { decodeHeader, decodeRawHeader } from "./mime/decode-header.ts";
import { cut, type Disguises, readableStart } from "./text/readable.ts";

const MAX_HEADER_BYTES = 1000;
const MAX_NAME_CHARS = 120;
const MAX_ADDRESS_CHARS = 254;
/** Nearly all mail has one of these forms, which need no parser: `a@b`, `Name <a@b>`, `"Name" <a@b>`. */
const SIMPLE_MAILBOX = /^(?:([\w.+=-]+@[\w.-]+)|(?:"([^"\\]*)" *|([^"\\<>(),:;@]*))<([\w.+=-]+@[\w.-]+)>)$/;

/** The first mailbox of an address header. */
export function readSender(header: string, bodyCharset: string, disguises: Disguises): Sender {
  const mailbox = firstMailbox(header.slice(0, MAX_HEADER_BYTES), bodyCharset);
  const address = cut(mailbox.address.toLowerCase(), MAX_ADDRESS_CHARS);
  return {
    address,
    name: readableStart(mailbox.name, MAX_NAME_CHARS, disguises),
    domain: domainAfterAt(address),
  };
}

function firstMailbox(header: string, bodyCharset: string): { name: string; address: string } {
  if (!header) return { name: "", address: "" };
  const simple = SIMPLE_MAILBOX.exec(header);
  if (simple) {
    return {
      name: decodeHeader(simple[2] ?? simple[3] ?? "", bodyCharset),
      address: simple[1] ?? simple[4] ?? "",
    };
  }
  const mailboxes = addressParser(decodeRawHeader(header, bodyCharset), { flatten: true });
  const mailbox = mailboxes.find(({ address }) => address) ?? mailboxes[0];
  return { name: mailbox?.name ?? "", address: mailbox?.address ?? "" };
}
