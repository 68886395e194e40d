import { domainAfterAt } from "../domain.ts";
import type { Reading } from "../reading.ts";

/** One line for each of From, Reply-To, Return-Path and Sender. */
export function senderField({ kernel, headers, from, replyTo }: Reading): string {
  const lines = [`${from.name} ${from.address} ${from.domain}`.trim()];
  if (replyTo.address) lines.push(`reply-to ${replyTo.address} ${replyTo.domain}`);
  for (const name of ["return-path", "sender"] as const) {
    const address = /[^\s<>"]{1,100}@[\w.-]+/.exec(headers.first(name).slice(0, 300))?.[0].toLowerCase();
    if (!address) continue;
    const form = kernel.string(kernel.run.withoutIdentifiers(kernel.put(address)));
    lines.push(`${name} ${form} ${domainAfterAt(address)}`);
  }
  return lines.join("\n").trim();
}
