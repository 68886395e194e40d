import { decodeHTML } from "entities/decode";
import { LIMITS } from "../limits.ts";
import { isHidden, type Look, PAGE_LOOK } from "./look.ts";
import { ENOUGH_CHARS, skimEnd, skimLinks } from "./skim.ts";
import { addHidingRules } from "./style-sheet.ts";
import { readTag, type Tag, wholeTag } from "./tag.ts";

export interface HtmlLink {
  url: string;
  /** What the reader is shown in its place. */
  text: string;
}

export interface HtmlContent {
  shown: string;
  hidden: string;
  links: HtmlLink[];
  imageUrls: string[];
  /** Opening tags in order, without repeats. */
  distinctTags: Tag[];
  tagCount: number;
  isCut: boolean;
}

const MARKUP_START = /^<[a-zA-Z/!?]/;
const MAX_REPEATED_TAG_CHARS = 2000;
const MAX_LINK_TEXT_CHARS = 200;

/** Separates what a reader sees from what is hidden, and collects links and tags, in one pass. */
export function readHtml(html: string, maxTags: number): HtmlContent {
  return new HtmlReader(html).read(maxTags);
}

class HtmlReader {
  private shown = "";
  private hidden = "";
  /** How much more text to take before trying to skim. */
  private charsToSkim = ENOUGH_CHARS;
  private skimmedUrls: string[] = [];
  private readonly distinctTags: Tag[] = [];
  private readonly links: Tag[] = [];
  private readonly imageUrls: string[] = [];
  private readonly openNames: string[] = [];
  /** The look outside each open element. */
  private outerLooks: Look[] = [];
  private look = PAGE_LOOK;
  private openLink: Tag | undefined;
  /** Generated mail repeats a few tags many times. */
  private readonly tagsBySource = new Map<string, Tag>();
  private readonly hidingRules = new Map<string, string>();
  private readonly lastCommentEnd: number;

  constructor(private readonly html: string) {
    this.lastCommentEnd = html.includes("<!--") ? html.lastIndexOf("-->") : -1;
  }

  read(maxTags: number): HtmlContent {
    const { html } = this;
    let position = 0;
    let tagCount = 0;
    let bracket = -1;
    for (; position < html.length && tagCount < maxTags; tagCount++) {
      if (this.charsToSkim < 0) position = this.skim(position);
      let start = html.indexOf("<", position);
      if (start < 0) start = html.length;
      if (start > position) this.addText(html.slice(position, start));
      if (bracket < start) bracket = html.indexOf(">", start);
      if (bracket < 0) bracket = html.length;
      const source = html.slice(start, bracket + 1);
      // Looking up hashes the whole source, which after a stray "<" may be the rest of the message.
      const known = source.length < MAX_REPEATED_TAG_CHARS ? this.tagsBySource.get(source) : undefined;
      position = known ? this.takeTag(known, bracket + 1) : this.takeNewMarkup(source, start);
    }

    const links = this.links.map((tag) => ({ url: tag.url, text: tag.linkText }));
    return {
      shown: finishText(this.shown),
      hidden: finishText(this.hidden),
      links: [...links, ...this.skimmedUrls.map((url) => ({ url, text: "" }))],
      imageUrls: this.imageUrls,
      distinctTags: this.distinctTags,
      tagCount,
      isCut: position < html.length,
    };
  }

  /** Like the `take` methods, it returns where to go on. */
  private skim(position: number): number {
    this.charsToSkim = this.shown.length / 2;
    const end = skimEnd(this.html, position, this.shown);
    if (end === position) return position;
    this.skimmedUrls = skimLinks(this.html.slice(position, end)).slice(0, LIMITS.links);
    // Which elements are open there is unknown, and so is what they paint.
    this.openNames.length = 0;
    this.outerLooks = [];
    this.openLink = undefined;
    this.look = { ...PAGE_LOOK, background: "" };
    this.shown += " ";
    return end;
  }

  private takeNewMarkup(upToBracket: string, start: number): number {
    if (!MARKUP_START.test(upToBracket)) {
      if (upToBracket) this.addText("<");
      return start + 1;
    }
    if (upToBracket.startsWith("<!--")) {
      // Mail programs differ on a comment that never ends, so what follows it is read.
      return start + 2 <= this.lastCommentEnd ? this.html.indexOf("-->", start + 2) + 3 : start + 4;
    }
    const source =
      upToBracket[1] === "!" || upToBracket[1] === "?"
        ? upToBracket
        : wholeTag(this.html, start, upToBracket);
    const tag = this.tagsBySource.get(source) ?? this.addTag(source);
    return tag ? this.takeTag(tag, start + source.length) : start + source.length;
  }

  private addTag(source: string): Tag | undefined {
    const tag = readTag(source, this.hidingRules);
    if (!tag) return undefined;
    this.tagsBySource.set(source, tag);
    if (!tag.isClosing) this.distinctTags.push(tag);
    if (tag.url && tag.name === "img") this.imageUrls.push(tag.url);
    else if (tag.url && this.links.length < LIMITS.links) this.links.push(tag);
    return tag;
  }

  private takeTag(tag: Tag, end: number): number {
    const { openNames } = this;
    if (tag.isClosing || (tag.closesSibling && openNames[openNames.length - 1] === tag.name)) this.close(tag);
    if (tag.isClosing) return end;
    if (!tag.isVoid && openNames.length < LIMITS.htmlDepth) {
      openNames.push(tag.name);
      this.outerLooks.push(this.look);
      if (tag.look) this.look = { ...this.look, ...tag.look };
    }
    if (tag.isBlock && !this.look.isRemoved) this.shown += " ";
    if (tag.name === "a") this.openLink = tag;
    return tag.rawTextEnd ? this.takeRawText(tag.name, tag.rawTextEnd, end) : end;
  }

  private takeRawText(name: string, endPattern: RegExp, start: number): number {
    endPattern.lastIndex = start;
    const end = endPattern.exec(this.html)?.index ?? this.html.length;
    if (name === "style") {
      const css = this.html.slice(start, end);
      addHidingRules(css, this.hidingRules);
      // A sheet may paint anything, so light text is no longer known to be on white.
      if (css.includes("background") && this.outerLooks[0] === PAGE_LOOK) {
        this.outerLooks = this.outerLooks.map((look) => ({ ...look, background: "" }));
      }
    }
    return end;
  }

  private close({ name, isBlock }: Tag): void {
    if (isBlock && !this.look.isRemoved) this.shown += " ";
    if (name === "a" && this.openLink) {
      this.openLink.linkText += " ";
      this.openLink = undefined;
    }
    const { openNames, outerLooks } = this;
    const level = openNames.lastIndexOf(name);
    while (level >= 0 && openNames.length > level) {
      openNames.pop();
      this.look = outerLooks.pop() ?? PAGE_LOOK;
    }
  }

  private addText(text: string): void {
    const chars = text.trim().length;
    if (chars === 0) {
      this.shown += " ";
    } else if (isHidden(this.look)) {
      this.hidden += `${text} `;
    } else {
      this.shown += text;
      this.charsToSkim -= chars;
      if (this.openLink && this.openLink.linkText.length < MAX_LINK_TEXT_CHARS)
        this.openLink.linkText += text;
    }
  }
}

/** Line breaks in the source are not the reader's. */
function finishText(text: string): string {
  return decodeHTML(text.slice(0, LIMITS.htmlTextChars).replaceAll("\n", " "));
}
