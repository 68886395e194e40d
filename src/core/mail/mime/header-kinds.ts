/** What mail programs and stores add to their own copy. It tells the folder, and so the label. */
const OF_STORE =
  /^(?:x-mozilla-|x-imap|(?:x-account-key|x-uidl?|(?:x-)?status|x-keywords|content-length|lines)$)/;

/** Headers in which a filter on the way may have written the answer. */
const SERVER_VERDICT =
  /spam|junk|bogosity|virus|scan|phish|score|verdict|amavis|razor|pyzor|dcc|barracuda|proofpoint|forefront|ironport|cmae|vade|mimecast|^x-(?:microsoft-|ms-exchange-|gmail-labels|gm-labels|folder|label|bulk|yahoofilteredbulk|rbl|ui-|kse-|klms-|tm-as|vr-|me-|crm114|sa-exim)/;

/** Left out of the headers field: those that other fields read, and those that hold only a time, a signature or a serial number. */
const LEFT_OUT =
  /^(?:subject|from|sender|reply-to|return-path|references|in-reply-to|thread-(?:index|topic)|content-type|content-transfer-encoding|mime-version|autocrypt|(?:x-)?face|expires|list-(?:help|post|subscribe|archive|owner))$|^arc-|^x-gm-|^x-google-|received|authentication-results|signature|date|time/;

/** What kernel/header-block.ts must know of a lower-case name, as bits. */
export function kindOfHeader(name: string): number {
  return (
    Number(OF_STORE.test(name)) |
    (Number(SERVER_VERDICT.test(name)) << 1) |
    (Number(LEFT_OUT.test(name)) << 2)
  );
}
