import { is, isAnyOf, LETTER, SPACE } from "../characters";
import { Content } from "../content";
import { BODY_CHARS } from "../fields/budgets";
import { fillsBody } from "../fields/text";
import { decodeEntities, hidingRules } from "../host";
import { MAX_HTML_DEPTH, MAX_IMAGES, MAX_LINKS } from "../limits";
import { find, findLiteral, has, NONE, past, pastRun } from "../matching";
import { Builder } from "../strings";
import { formOf } from "./attributes";
import { Look } from "./look";
import { endOfTag, readTag, Tag } from "./tag";

const OPENING_BRACKET = 0x3c;
const CLOSING_BRACKET = 0x3e;
const MAX_LINK_TEXT_CHARS = 200;
const MAX_FORMS = 80;
/** The body holds only the start and the end of a long text. So much at the end is read, and the middle skipped. */
const END_SOURCE_CHARS = 6000;

/** Separates what a reader sees from what is hidden, and collects links and tags, in one pass. */
export class Scanner {
  readonly shown: Builder = new Builder();
  readonly hidden: Builder = new Builder();
  readonly links: Tag[] = [];
  readonly imageUrls: string[] = [];
  /** The source that was not read. */
  skipped: string = "";
  /** How much more text to take before trying to skip. */
  private charsToSkip: i32 = BODY_CHARS;
  private readonly openNames: string[] = [];
  /** The look outside each open element. */
  private readonly outerLooks: Look[] = [];
  private look: Look = new Look();
  private openLink: Tag | null = null;
  /** Generated mail repeats a few tags many times. */
  private readonly tagsBySource: Map<string, Tag> = new Map<string, Tag>();
  private readonly rules: Map<string, string> = new Map<string, string>();
  private hasCommentEnd: bool = true;

  constructor(
    private readonly html: string,
    private readonly content: Content,
  ) {}

  /** Like the methods that it calls, it returns where to go on. */
  scan(maxTags: i32): i32 {
    let at = 0;
    for (let tags = 0; at < this.html.length && tags < maxTags; tags++, this.content.tagCount++) {
      if (this.charsToSkip < 0) at = this.skipMiddle(at);
      const start = find(this.html, OPENING_BRACKET, at);
      if (start > at) this.addText(at, start);
      at = start < this.html.length ? this.takeMarkup(start) : start;
    }
    return at;
  }

  private skipMiddle(at: i32): i32 {
    this.charsToSkip = this.shown.length / 2;
    const end = find(this.html, OPENING_BRACKET, max(0, this.html.length - END_SOURCE_CHARS));
    if (
      end === this.html.length ||
      end - at < END_SOURCE_CHARS ||
      !fillsBody(decodeEntities(this.shown.toString(), false))
    )
      return at;
    this.skipped = this.html.substring(at, end);
    // Which elements are open there is unknown, and so is what they paint.
    this.openNames.length = 0;
    this.outerLooks.length = 0;
    this.openLink = null;
    this.look = new Look().onUnknownBackground();
    this.shown.add(" ");
    return end;
  }

  private takeMarkup(start: i32): i32 {
    const html = this.html;
    const first = html.charCodeAt(start + 1);
    if (!is(first, LETTER) && !isAnyOf(first, "/!?")) {
      this.addText(start, start + 1);
      return start + 1;
    }
    if (past(html, start, "<!--") !== NONE) return this.takeComment(start);
    const firstEnd = min(find(html, CLOSING_BRACKET, start) + 1, html.length);
    if (isAnyOf(first, "!?")) return firstEnd;
    const end = endOfTag(html, start, firstEnd);
    const source = html.substring(start, end);
    const tag = this.tagsBySource.has(source) ? this.tagsBySource.get(source) : this.addTag(source);
    return tag ? this.takeTag(tag, end) : end;
  }

  /** Mail programs differ on a comment that never ends, so what follows it is read. */
  private takeComment(start: i32): i32 {
    const end = this.hasCommentEnd ? findLiteral(this.html, "-->", start + 2) : this.html.length;
    this.hasCommentEnd = end < this.html.length;
    return this.hasCommentEnd ? end + "-->".length : start + "<!--".length;
  }

  private addTag(source: string): Tag | null {
    const tag = readTag(source, this.rules);
    if (!tag) return null;
    this.tagsBySource.set(source, tag);
    const forms = this.content.tagForms;
    if (!tag.isClosing && forms.length < MAX_FORMS) forms.push(formOf(tag.name, tag.attributes));
    if (tag.url === "") return tag;
    if (tag.name !== "img" && this.links.length < MAX_LINKS) this.links.push(tag);
    if (tag.name === "img") this.content.imageCount++;
    if (tag.name === "img" && this.imageUrls.length < MAX_IMAGES) this.imageUrls.push(tag.url);
    return tag;
  }

  private takeTag(tag: Tag, end: i32): i32 {
    const depth = this.openNames.length;
    const followsSibling = tag.closesSibling && depth > 0 && this.openNames[depth - 1] === tag.name;
    if (tag.isClosing || followsSibling) this.close(tag);
    if (tag.isClosing) return end;
    if (!tag.isVoid && this.openNames.length < MAX_HTML_DEPTH) {
      this.openNames.push(tag.name);
      this.outerLooks.push(this.look);
      const change = tag.lookChange;
      if (change) this.look = this.look.changedBy(change);
    }
    if (tag.isBlock && !this.look.isRemoved) this.shown.add(" ");
    if (tag.name === "a") this.openLink = tag;
    if (!tag.holdsRawText) return end;
    const textEnd = findLiteral(this.html, `</${tag.name}`, end);
    if (tag.name === "style") this.addStyleSheet(this.html.substring(end, textEnd));
    return textEnd;
  }

  private addStyleSheet(css: string): void {
    const items = hidingRules(css).split("\0");
    for (let index = 0; index + 1 < items.length; index += 2) this.rules.set(items[index], items[index + 1]);
    // A sheet may paint anything, so light text is no longer known to be on white.
    const looks = this.outerLooks;
    if (looks.length === 0 || looks[0].background === "" || !has(css, "background")) return;
    for (let index = 0; index < looks.length; index++) looks[index] = looks[index].onUnknownBackground();
  }

  private close(tag: Tag): void {
    if (tag.isBlock && !this.look.isRemoved) this.shown.add(" ");
    const link = this.openLink;
    if (link && tag.name === "a") {
      link.linkText.add(" ");
      this.openLink = null;
    }
    const level = this.openNames.lastIndexOf(tag.name);
    if (level < 0) return;
    this.look = this.outerLooks[level];
    this.openNames.length = level;
    this.outerLooks.length = level;
  }

  private addText(from: i32, to: i32): void {
    const start = pastRun(this.html, from, SPACE, 0, to - from);
    let end = to;
    while (end > start && is(this.html.charCodeAt(end - 1), SPACE)) end--;
    if (start === end) {
      this.shown.add(" ");
    } else if (this.look.isHidden) {
      this.hidden.add(this.html, from, to).add(" ");
    } else {
      this.shown.add(this.html, from, to);
      this.charsToSkip -= end - start;
      const link = this.openLink;
      if (link && link.linkText.length < MAX_LINK_TEXT_CHARS) link.linkText.add(this.html, from, to);
    }
  }
}
