import { is, isAnyOf, LF, SPACE } from "../characters";
import { Content } from "../content";
import { decodeEntities } from "../host";
import { MAX_HTML_TEXT_CHARS, MAX_LINKS } from "../limits";
import { Anchor } from "../links";
import { find, has, NONE, orElse, past, pastAny, pastOneOf } from "../matching";
import { replaced } from "../strings";
import { Scanner } from "./scan";

const MAX_SKIMMED_HOST_CHARS = 300;
const WEB_SCHEMES: StaticArray<string> = ["http://", "https://"];

/** Adds an HTML part's text, links and tags to the content. Returns whether it came to the end. */
export function readHtml(content: Content, html: string, isShown: bool, maxTags: i32): bool {
  const scanner = new Scanner(html, content);
  const end = scanner.scan(maxTags);
  content.hasHtml = true;
  (isShown ? content.shown : content.unshownParts).push(finishText(scanner.shown.toString()));
  content.hidden.push(finishText(scanner.hidden.toString()));
  for (let index = 0; index < scanner.links.length; index++) {
    const link = scanner.links[index];
    content.anchors.push(new Anchor(finishUrl(link.url), link.linkText.toString()));
  }
  for (let index = 0; index < scanner.imageUrls.length; index++)
    content.images.push(new Anchor(finishUrl(scanner.imageUrls[index]), ""));
  skimLinks(scanner.skipped, content.anchors);
  return end >= html.length;
}

/** The scheme and host of each link, once. */
function skimLinks(html: string, anchors: Anchor[]): void {
  const seen = new Set<string>();
  for (
    let at = find(html, 0x3d, 0);
    at < html.length && seen.size < MAX_LINKS;
    at = find(html, 0x3d, at + 1)
  ) {
    const name = at - "href".length;
    if (past(html, name, "href") === NONE) continue;
    const start = orElse(pastOneOf(html, at + 1, "\"'"), at + 1);
    const host = pastAny(html, start, WEB_SCHEMES);
    if (host === NONE) continue;
    const limit = min(html.length, host + MAX_SKIMMED_HOST_CHARS);
    let end = host;
    while (end < limit && !is(html.charCodeAt(end), SPACE) && !isAnyOf(html.charCodeAt(end), "/\"'>")) end++;
    const source = html.substring(name, end);
    if (end === host || seen.has(source)) continue;
    seen.add(source);
    anchors.push(new Anchor(html.substring(start, end), ""));
  }
}

function finishUrl(url: string): string {
  return has(url, "&") ? decodeEntities(url, true).trim() : url;
}

/** Line breaks in the source are not the reader's. */
function finishText(source: string): string {
  const text = replaced(source.substring(0, MAX_HTML_TEXT_CHARS), LF, 0x20);
  return has(text, "&") ? decodeEntities(text, false) : text;
}
