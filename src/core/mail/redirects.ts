import { decodeBase64 } from "./mime/transfer-encoding.ts";

const MAY_WRAP = /https?[:%-]|=(?:www\.|\/\/|%2f%2f|%68)|aHR0c|\/amp\//i;
/** Each form that gateways and open redirects give the URL that they carry, with the way to undo it. */
const FORMS: [RegExp, (found: string) => string][] = [
  // Proofpoint, versions 3 and 2.
  [/^\/v3\/__(https?:.*?)(?:__;|$)/i, (found) => found],
  [/[?&]u=(https?-3a[^&]*)/i, (found) => unescape(found.replaceAll("-", "%").replaceAll("_", "/"))],
  [/[=/?*](https?%253a[^&/]*)/i, (found) => unescape(unescape(found))],
  [/[=/?*]((?:https?(?:%3a|:%2f)|%68%74%74%70)[^&]*)/i, unescape],
  [/[=?](https?:\/\/[^&]*)/i, (found) => found],
  [/[/*#](https?:\/\/.*)/i, (found) => found],
  [/=((?:\/\/|%2f%2f)[\w-]+\.[^&]*)/i, unescape],
  [/[?&](?:q|u|url)=(www\.[^&]*)/i, (found) => `//${unescape(found)}`],
  [/^\/amp\/(?:s\/)?((?<=s\/)[\w-]+\..*|[\w-]+\.[\w.-]+\/.*|(?:[\w-]+\.){2}.*)/, (found) => `//${found}`],
  // "http" in base64.
  [/(aHR0c[\w+-]*)/, (found) => decodeBase64(found.replaceAll("-", "+").replaceAll("_", "/"))],
];

/** The URL that a host, a path or a query carries, or "". Of several, the outermost. */
export function wrappedUrl(host: string, rest: string): string {
  if (host.endsWith(".translate.goog"))
    return `//${host.slice(0, host.indexOf(".")).replace(/--?/g, (dashes) => (dashes === "-" ? "." : "-"))}`;
  // Mimecast keeps the address to itself, and names only the domain.
  if (/\.mimecast(?:protect)?\.com$/.test(host))
    return rest.replace(/^(?:.*[?&]domain=([\w.-]+))?.*/s, "//$1");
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
