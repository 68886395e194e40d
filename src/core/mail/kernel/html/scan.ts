import { is, isAnyOf, LETTER, SPACE } from "../characters";
import { fillsBody, hidingRules } from "../host";
import { contains, find, findLiteral, NONE, past, pastRun } from "../matching";
import { Builder } from "../strings";
import { formOf } from "./attributes";
import { Look } from "./look";
// biome-ignore lint/style/useImportType: AssemblyScript has no type imports.
import { endOfTag, readTag, Tag } from "./tag";

const OPENING_BRACKET = 0x3c;
const CLOSING_BRACKET = 0x3e;
const MAX_LINK_TEXT_CHARS = 200;
const MAX_FORMS = 80;
/** The body holds only the start and the end of a long text. So much at the end is read, and the middle skipped. */
const END_SOURCE_CHARS = 6000;

/** ../../html/read-html.ts reads the fields by their place. */
export class HtmlFindings {
  shown: string = "";
  hidden: string = "";
  /** A list of each link's URL and its text. */
  links: string = "";
  imageUrls: string = "";
  tagForms: string = "";
  imageCount: i32 = 0;
  tagCount: i32 = 0;
  end: i32 = 0;
  skippedFrom: i32 = 0;
  skippedTo: i32 = 0;
}

/** Separates what a reader sees from what is hidden, and collects links and tags, in one pass. */
export function scanHtml(
  html: string,
  maxTags: i32,
  maxDepth: i32,
  maxLinks: i32,
  maxImages: i32,
  bodyChars: i32,
): HtmlFindings {
  return new Scanner(html, maxDepth, maxLinks, maxImages, bodyChars).scan(maxTags);
}

class Scanner {
  private readonly findings: HtmlFindings = new HtmlFindings();
  private readonly shown: Builder = new Builder();
  private readonly hidden: Builder = new Builder();
  private readonly imageUrls: Builder = new Builder();
  private readonly forms: Builder = new Builder();
  private formCount: i32 = 0;
  private readonly links: Tag[] = [];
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
    private readonly maxDepth: i32,
    private readonly maxLinks: i32,
    private readonly maxImages: i32,
    /** How much more text to take before trying to skip. */
    private charsToSkip: i32,
  ) {}

  scan(maxTags: i32): HtmlFindings {
    const findings = this.findings;
    let at = 0;
    for (; at < this.html.length && findings.tagCount < maxTags; findings.tagCount++) {
      if (this.charsToSkip < 0) at = this.skipMiddle(at);
      const start = find(this.html, OPENING_BRACKET, at);
      if (start > at) this.addText(at, start);
      at = start < this.html.length ? this.takeMarkup(start) : start;
    }
    const links = new Builder();
    for (let index = 0; index < this.links.length; index++) {
      links.addItem(this.links[index].url).addItem(this.links[index].linkText.toString());
    }
    findings.shown = this.shown.toString();
    findings.hidden = this.hidden.toString();
    findings.links = links.toString();
    findings.imageUrls = this.imageUrls.toString();
    findings.tagForms = this.forms.toString();
    findings.end = at;
    return findings;
  }

  /** Like the `take` methods, it returns where to go on. */
  private skipMiddle(at: i32): i32 {
    this.charsToSkip = this.shown.length / 2;
    const end = find(this.html, OPENING_BRACKET, max(0, this.html.length - END_SOURCE_CHARS));
    if (end === this.html.length || end - at < END_SOURCE_CHARS || !fillsBody(this.shown.toString()))
      return at;
    this.findings.skippedFrom = at;
    this.findings.skippedTo = end;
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
    if (!tag.isClosing && this.formCount++ < MAX_FORMS) this.forms.addItem(formOf(tag.name, tag.attributes));
    if (tag.url === "") return tag;
    if (tag.name !== "img" && this.links.length < this.maxLinks) this.links.push(tag);
    if (tag.name === "img" && this.findings.imageCount++ < this.maxImages) this.imageUrls.addItem(tag.url);
    return tag;
  }

  private takeTag(tag: Tag, end: i32): i32 {
    const depth = this.openNames.length;
    const followsSibling = tag.closesSibling && depth > 0 && this.openNames[depth - 1] === tag.name;
    if (tag.isClosing || followsSibling) this.close(tag);
    if (tag.isClosing) return end;
    if (!tag.isVoid && this.openNames.length < this.maxDepth) {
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
    if (looks.length === 0 || looks[0].background === "" || !contains(css, "background")) return;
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
