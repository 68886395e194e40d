import { decodeBase64 } from "./mime/transfer-encoding.ts";

const MAY_WRAP = /https?[:%-]|=www\.|aHR0c|\/amp\//i;
/** Each form that gateways and open redirects give the URL that they carry, with the way to undo it. */
const FORMS: [RegExp, (found: string) => string][] = [
  // Proofpoint, versions 3 and 2.
  [/^\/v3\/__(https?:.*?)(?:__;|$)/i, (found) => found],
  [/[?&]u=(https?-3a[^&]*)/i, (found) => unescape(found.replaceAll("-", "%").replaceAll("_", "/"))],
  [/[=/?*](https?%253a[^&/]*)/i, (found) => unescape(unescape(found))],
  [/[=/?*](https?(?:%3a|:%2f)[^&]*)/i, unescape],
  [/[=?](https?:\/\/[^&]*)/i, (found) => found],
  [/[/*](https?:\/\/.*)/i, (found) => found],
  [/[?&](?:q|u|url)=(www\.[^&]*)/i, (found) => `//${unescape(found)}`],
  [/^\/amp\/(?:s\/)?([\w-]+\.[\w.-]+\/.*|(?:[\w-]+\.){2}.*)/, (found) => `//${found}`],
  // "http" in base64.
  [/(aHR0c[\w+-]*)/, (found) => decodeBase64(found.replaceAll("-", "+").replaceAll("_", "/"))],
];

/** The URL that a path or a query carries, or "". Of several, the outermost. */
export function wrappedUrl(rest: string): string {
  if (!MAY_WRAP.test(rest)) return "";
  let url = "";
  let start = rest.length;
  for (const [pattern, undo] of FORMS) {
    const match = pattern.exec(rest);
    if (!match || match.index >= start) continue;
    start = match.index;
    url = undo(match[1] as string);
  }
  return url;
}
