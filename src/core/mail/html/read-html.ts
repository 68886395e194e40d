import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { LIMITS } from "../limits.ts";
import { isHidden, type Look, PAGE_LOOK, readLook } from "./look.ts";
import { addHidingRules } from "./style-sheet.ts";

export interface HtmlLink {
  url: string;
  /** What the reader is shown in its place. */
  text: string;
}

export interface HtmlTag {
  name: string;
  attributes: string;
}

export interface HtmlContent {
  shown: string;
  hidden: string;
  links: HtmlLink[];
  imageUrls: string[];
  /** The first opening tag with each name and attributes, in order. */
  distinctTags: HtmlTag[];
  tagCount: number;
  isCut: boolean;
}

/** Some branch matches whatever follows, so it never backtracks. */
const MARKUP = /<(?:(\/?)([a-zA-Z][^\s/>]*)((?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*)>?|!--|[!?/][^>]*>?)/g;
const names = (list: string): Set<string> => new Set(list.split(" "));
const BLOCKS = names(
  "address article aside blockquote body br button caption center dd div dl dt fieldset figure footer form " +
    "h1 h2 h3 h4 h5 h6 header hr img li main nav ol option p pre section table td th title tr ul",
);
const VOIDS = names("area base br col embed hr img input link meta param source track wbr");
const CLOSED_BY_SIBLING = names("a dd dt li option p td th tr");
const RAW_TEXT_ENDS = new Map(
  ["style", "script", "title"].map((name) => [name, new RegExp(`</${name}`, "gi")]),
);
const attributePattern = (name: string): RegExp =>
  new RegExp(`[\\s"'/]${name}\\s{0,8}=\\s{0,8}(?:"([^"]*)|'([^']*)|(\\S*))`, "i");
const URL_ATTRIBUTES = new Map([
  ["a", attributePattern("href")],
  ["area", attributePattern("href")],
  ["form", attributePattern("action")],
  ["iframe", attributePattern("src")],
  ["img", attributePattern("src")],
]);
const CLASS = attributePattern("class");
const ID = attributePattern("id");
const LINK_LOOK = { colour: "#0000ee" };
const MAX_URL_CHARS = 500;
const MAX_LINK_TEXT_CHARS = 200;

/** Separates what a reader sees from what is hidden, and collects links and tags, in one pass. */
export function readHtml(html: string, maxTags: number): HtmlContent {
  return new HtmlReader(html).read(maxTags);
}

class HtmlReader {
  private readonly content: HtmlContent = {
    shown: "",
    hidden: "",
    links: [],
    imageUrls: [],
    distinctTags: [],
    tagCount: 0,
    isCut: false,
  };
  private readonly openNames: string[] = [];
  /** The look outside each open element. */
  private readonly outerLooks: Look[] = [];
  private look = PAGE_LOOK;
  /** Generated mail repeats a few tags many times, and each is examined once. */
  private readonly looksByTag = new Map<string, Partial<Look> | undefined>();
  private readonly hidingRules = new Map<string, string>();
  private openLink: HtmlLink | undefined;

  constructor(private readonly html: string) {}

  read(maxTags: number): HtmlContent {
    const { html, content } = this;
    let position = 0;
    while (position < html.length && content.tagCount < maxTags) {
      MARKUP.lastIndex = position;
      const markup = MARKUP.exec(html);
      const textEnd = markup ? markup.index : html.length;
      if (textEnd > position) this.addText(html.slice(position, textEnd));
      position = markup ? this.takeMarkup(markup) : html.length;
      content.tagCount++;
    }
    content.isCut = position < html.length;
    content.shown = finishText(content.shown);
    content.hidden = finishText(content.hidden);
    return content;
  }

  /** Returns where to go on. */
  private takeMarkup(markup: RegExpExecArray): number {
    const end = markup.index + markup[0].length;
    const name = markup[2]?.toLowerCase();
    if (name === undefined) {
      if (markup[0] !== "<!--") return end;
      const close = this.html.indexOf("-->", markup.index + 2);
      return close < 0 ? this.html.length : close + 3;
    }
    if (markup[1]) {
      this.close(name);
      return end;
    }
    this.open(name, markup[3] ?? "", markup[0]);
    const rawTextEnd = RAW_TEXT_ENDS.get(name);
    return rawTextEnd ? this.takeRawText(name, rawTextEnd, end) : end;
  }

  private takeRawText(name: string, endPattern: RegExp, start: number): number {
    endPattern.lastIndex = start;
    const end = endPattern.exec(this.html)?.index ?? this.html.length;
    if (name === "style") {
      const css = this.html.slice(start, end);
      addHidingRules(css, this.hidingRules);
      // A sheet may paint anything, so light text is no longer known to be on white.
      if (css.includes("background") && this.outerLooks[0] === PAGE_LOOK) this.forgetBackground();
    }
    return end;
  }

  private forgetBackground(): void {
    for (const [level, look] of this.outerLooks.entries())
      this.outerLooks[level] = { ...look, background: "" };
  }

  private addText(text: string): void {
    if (text.trim() === "") {
      this.content.shown += " ";
    } else if (isHidden(this.look)) {
      this.content.hidden += `${text} `;
    } else {
      this.content.shown += text;
      if (this.openLink && this.openLink.text.length < MAX_LINK_TEXT_CHARS) this.openLink.text += text;
    }
  }

  private open(name: string, attributes: string, tag: string): void {
    const { openNames } = this;
    if (CLOSED_BY_SIBLING.has(name) && openNames[openNames.length - 1] === name) this.close(name);
    let change = this.looksByTag.get(tag);
    if (change === undefined && !this.looksByTag.has(tag)) {
      change = this.examine(name, attributes);
      this.looksByTag.set(tag, change);
    }
    if (!VOIDS.has(name) && openNames.length < LIMITS.htmlDepth) {
      openNames.push(name);
      this.outerLooks.push(this.look);
      if (change) this.look = { ...this.look, ...change };
    }
    if (BLOCKS.has(name) && !this.look.isRemoved) this.content.shown += " ";
  }

  private close(name: string): void {
    if (BLOCKS.has(name) && !this.look.isRemoved) this.content.shown += " ";
    if (name === "a") this.openLink = undefined;
    const level = this.openNames.lastIndexOf(name);
    if (level < 0) return;
    this.look = this.outerLooks[level] ?? PAGE_LOOK;
    this.openNames.length = level;
    this.outerLooks.length = level;
  }

  /** Records a tag that is seen for the first time, and returns how it changes the look. */
  private examine(name: string, attributes: string): Partial<Look> | undefined {
    this.content.distinctTags.push({ name, attributes });
    if (!attributes) return undefined;
    const urlPattern = URL_ATTRIBUTES.get(name);
    if (urlPattern) this.addUrl(name, attributeValue(attributes, urlPattern));
    if (VOIDS.has(name)) return undefined;
    const change = readLook(
      this.hidingRules.size > 0 ? this.sheetStyle(attributes) + attributes : attributes,
    );
    return name === "a" ? { ...LINK_LOOK, ...change } : change;
  }

  private sheetStyle(attributes: string): string {
    const classes = attributeValue(attributes, CLASS).split(" ");
    const selectors = [...classes.map((name) => `.${name}`), `#${attributeValue(attributes, ID)}`];
    return selectors.map((selector) => `${this.hidingRules.get(selector) ?? ""};`).join("");
  }

  private addUrl(name: string, value: string): void {
    const { links, imageUrls } = this.content;
    if (!value || (name === "img" ? imageUrls : links).length >= LIMITS.links) return;
    const url = decodeHTMLAttribute(value.slice(0, MAX_URL_CHARS)).trim();
    if (name === "img") {
      imageUrls.push(url);
      return;
    }
    const link = { url, text: "" };
    links.push(link);
    if (name === "a") this.openLink = link;
  }
}

function attributeValue(attributes: string, pattern: RegExp): string {
  const match = pattern.exec(attributes);
  return match ? (match[1] ?? match[2] ?? match[3] ?? "") : "";
}

/** Line breaks in the source are not the reader's. */
function finishText(text: string): string {
  return decodeHTML(text.slice(0, LIMITS.htmlTextChars).replaceAll("\n", " "));
}
