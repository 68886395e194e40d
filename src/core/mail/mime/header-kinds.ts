/** What mail programs and stores add to their own copy. It tells the folder, and so the label. */
const OF_STORE =
  /^(?:x-mozilla-|x-imap|(?:x-account-key|x-uidl?|(?:x-)?status|x-keywords|content-length|lines)$)/;

/** Headers in which a filter on the way may have written the answer. */
const SERVER_VERDICT =
  /spam|junk|bogosity|virus|scan|phish|score|verdict|amavis|razor|pyzor|dcc|barracuda|proofpoint|forefront|ironport|cmae|vade|mimecast|^x-(?:microsoft-|ms-exchange-|gmail-labels|gm-labels|folder|label|bulk|yahoofilteredbulk|rbl|ui-|kse-|klms-|tm-as|vr-|me-|crm114|sa-exim)/;

/** Left out of the headers field: those that other fields read, and those that hold only a time, a signature or a serial number. */
const LEFT_OUT =
  /^(?:subject|from|sender|reply-to|return-path|references|in-reply-to|thread-(?:index|topic)|content-type|content-transfer-encoding|mime-version|autocrypt|(?:x-)?face|expires|list-(?:help|post|subscribe|archive|owner))$|^arc-|^x-gm-|^x-google-|received|authentication-results|signature|date|time/;

/** A bit for each pattern that a lower-case name matches, as kernel/header-block.ts expects them. */
export function kindOfHeader(name: string): number {
  return (OF_STORE.test(name) ? 1 : 0) | (SERVER_VERDICT.test(name) ? 2 : 0) | (LEFT_OUT.test(name) ? 4 : 0);
}
