import { memoized } from "../memoized.ts";

/** What mail programs and stores add to their own copy. It tells the folder, and so the label. */
const OF_STORE =
  /^(?:x-mozilla-|x-imap|(?:x-account-key|x-uidl?|(?:x-)?status|x-keywords|content-length|lines)$)/;

/** Headers in which a filter on the way may have written the answer. */
const SERVER_VERDICT =
  /spam|junk|bogosity|virus|scan|phish|score|verdict|amavis|razor|pyzor|dcc|barracuda|proofpoint|forefront|ironport|cmae|vade|mimecast|^x-(?:microsoft-|ms-exchange-|gmail-labels|gm-labels|folder|label|bulk|yahoofilteredbulk|rbl|ui-|kse-|klms-|tm-as|vr-|me-|crm114|sa-exim)/;

/** Left out of the headers field: those that other fields read, and those that hold only a time, a signature or a serial number. */
const LEFT_OUT =
  /^(?:subject|from|sender|reply-to|return-path|references|in-reply-to|thread-(?:index|topic)|content-type|content-transfer-encoding|mime-version|autocrypt|(?:x-)?face|expires|list-(?:help|post|subscribe|archive|owner))$|^arc-|^x-gm-|^x-google-|received|authentication-results|signature|date|time/;

export interface HeaderKind {
  /** In lower case. */
  name: string;
  isOfStore: boolean;
  isServerVerdict: boolean;
  isLeftOut: boolean;
  /** For the shape field: "h_reply_to". */
  tag: string;
}

export const kindOfHeader: (spelling: string) => HeaderKind = memoized((spelling) => {
  const name = spelling.toLowerCase();
  return {
    name,
    isOfStore: OF_STORE.test(name),
    isServerVerdict: SERVER_VERDICT.test(name),
    isLeftOut: LEFT_OUT.test(name),
    tag: `h_${name.replace(/[^a-z0-9]/g, "_")}`,
  };
});
