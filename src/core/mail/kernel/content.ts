import { readHtml } from "./html/read-html";
import { MAX_HTML_TAGS } from "./limits";
import { Anchor } from "./links";

/** The text of a message's parts, sorted by whether Thunderbird shows it. */
export class Content {
  readonly shown: string[] = [];
  /** Text that HTML hides. */
  readonly hidden: string[] = [];
  /** Alternatives that lose to the one shown, and attached text. */
  readonly unshownParts: string[] = [];
  /** Shown plain text, in which links have to be searched for. */
  readonly plain: string[] = [];
  readonly anchors: Anchor[] = [];
  /** The first few. */
  readonly images: Anchor[] = [];
  /** The first opening tags, each joined to its attribute names: "a_href_target". */
  readonly tagForms: string[] = [];
  hasHtml: bool = false;
  imageCount: i32 = 0;
  tagCount: i32 = 0;
}

export function newContent(): Content {
  return new Content();
}

export function addPlainText(content: Content, text: string, isShown: bool): void {
  (isShown ? content.shown : content.unshownParts).push(text);
  if (isShown) content.plain.push(text);
}

/** Returns whether all of it was within the limits. */
export function addHtml(content: Content, html: string, isShown: bool): bool {
  return readHtml(content, html, isShown, MAX_HTML_TAGS - content.tagCount);
}

export function shownText(content: Content): string {
  return content.shown.join("\n");
}
