/** What mail programs and stores add to their own copy. It tells the folder, and so the label. */
const OF_STORE =
  /^(?:x-mozilla-|x-imap|(?:x-account-key|x-uidl?|(?:x-)?status|x-keywords|content-length|lines)$)/;

/** Headers in which a filter on the way may have written the answer. */
const SERVER_VERDICT =
  /spam|junk|bogosity|virus|scan|phish|score|verdict|amavis|razor|pyzor|dcc|barracuda|proofpoint|forefront|ironport|cmae|vade|mimecast|^x-(?:microsoft-|ms-exchange-|gmail-labels|gm-labels|folder|label|bulk|yahoofilteredbulk|rbl|ui-|kse-|klms-|tm-as|vr-|me-|crm114|sa-exim)/;

/** Left out of the headers field: those that other fields read, and those that hold only a time, a signature or a serial number. */
const LEFT_OUT =
  /^(?:subject|from|sender|reply-to|return-path|references|in-reply-to|thread-(?:index|topic)|content-type|content-transfer-encoding|mime-version|autocrypt|(?:x-)?face|expires|list-(?:help|post|subscribe|archive|owner))$|^arc-|^x-gm-|^x-google-|received|authentication-results|signature|date|time/;

/** The headers that are read outside the kernel, and of which the first counts. */
const SINGLE = [
  "cc",
  "content-disposition",
  "content-transfer-encoding",
  "date",
  "delivered-to",
  "from",
  "in-reply-to",
  "list-unsubscribe",
  "message-id",
  "received",
  "references",
  "reply-to",
  "return-path",
  "sender",
  "subject",
  "to",
  "x-original-to",
] as const;
/** Those of which all count. */
const REPEATED = ["authentication-results", "content-type", "dkim-signature"] as const;

export type SingleHeader = (typeof SINGLE)[number];
export type RepeatedHeader = (typeof REPEATED)[number];

/** The line on which the kernel hands out each of them. */
export const HEADER_LINES: ReadonlyMap<string, number> = new Map(
  [...SINGLE, ...REPEATED].map((name, line) => [name, line]),
);

/** What kernel/header-block.ts must know of a lower-case name: four bits, and above them its line, from 1. */
export function kindOfHeader(name: string): number {
  const line = HEADER_LINES.get(name) ?? -1;
  const bits = [OF_STORE.test(name), SERVER_VERDICT.test(name), LEFT_OUT.test(name), line >= SINGLE.length];
  return bits.reduce((kind, isSet, bit) => kind | (Number(isSet) << bit), (line + 1) << bits.length);
}
