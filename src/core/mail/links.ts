import type { Content } from "./content.ts";
import { registrableDomain } from "./domain.ts";
import { LIMITS } from "./limits.ts";

export interface Link {
  /** "http", "https", "ftp" or "mailto". */
  scheme: string;
  host: string;
  domain: string;
  /** What follows the host: port, path and query. */
  rest: string;
  /** As in https://bank.example@elsewhere.example, where the first name is a decoy. */
  hasUserInfo: boolean;
  text: string;
}

const URL_IN_TEXT = /(?:https?:\/\/|\bwww\.)[^\s<>"'()[\]]{3,500}/gi;
const URL_PARTS =
  /^(?:(https?|ftp|mailto):[/\\]*|\/\/|(?=www\.))([^/\\?#]*@)?(\[[\da-f:]+\]|[\w.%\u00a1-\u2fff-]+)(.*)/s;
const MAX_SEARCHED_CHARS = 32_000;

/** What the reader can click: the links of HTML, and addresses written out in plain text. */
export function readLinks(content: Content): Link[] {
  const inHtml = content.html.flatMap((html) => html.links);
  const inText = content.plain.join("\n").slice(0, MAX_SEARCHED_CHARS).match(URL_IN_TEXT) ?? [];
  return parseUrls([...inHtml, ...inText.map((url) => ({ url, text: "" }))]);
}

export function readImageLinks(content: Content): Link[] {
  return parseUrls(content.html.flatMap((html) => html.imageUrls).map((url) => ({ url, text: "" })));
}

function parseUrls(found: { url: string; text: string }[]): Link[] {
  const links: Link[] = [];
  for (const { url, text } of found.slice(0, LIMITS.links)) {
    const parts = URL_PARTS.exec(url.toLowerCase());
    const scheme = parts?.[1] ?? "http";
    const host = unescape(parts?.[3] ?? "").replace(/\.$/, "");
    if (!parts || !host) continue;
    const domain = registrableDomain(host);
    links.push({
      scheme,
      host,
      domain,
      rest: parts[4] ?? "",
      hasUserInfo: !!parts[2] && scheme !== "mailto",
      text,
    });
  }
  return links;
}
