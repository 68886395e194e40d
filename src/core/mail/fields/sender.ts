import { domainAfterAt } from "../domain.ts";
import type { Reading } from "../reading.ts";
import { withoutIdentifiers } from "./identifiers.ts";

/** One line for each of From, Reply-To, Return-Path and Sender. */
export function senderField({ headers, from, replyTo }: Reading): string {
  const lines = [`${from.name} ${from.address} ${from.domain}`.trim()];
  if (replyTo.address) lines.push(`reply-to ${replyTo.address} ${replyTo.domain}`);
  for (const name of ["return-path", "sender"]) {
    const address = /[^\s<>"]{1,100}@[\w.-]+/.exec(headers.first(name).slice(0, 300))?.[0].toLowerCase();
    if (address) lines.push(`${name} ${withoutIdentifiers(address)} ${domainAfterAt(address)}`);
  }
  return lines.join("\n").trim();
}
