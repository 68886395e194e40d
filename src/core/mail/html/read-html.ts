import { decodeHTML } from "entities/decode";
import { LIMITS } from "../limits.ts";
import { classSelectors, urlOf } from "./attributes.ts";
import { BLOCKS, CLOSED_BY_SIBLING, RAW_TEXT_ENDS, VOIDS } from "./elements.ts";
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

interface TagEffect {
  look: Partial<Look> | undefined;
  link: HtmlLink | undefined;
}

/** Some branch matches whatever follows, so it never backtracks. */
const MARKUP = /<(?:(\/?)([a-zA-Z][^\s/>]*)((?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*)>?|!--|[!?/][^>]*>?)/g;
const LINK_LOOK = { colour: "#0000ee" };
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
  private readonly effectsByTag = new Map<string, TagEffect>();
  private readonly hidingRules = new Map<string, string>();
  private openLink: HtmlLink | undefined;
  private readonly lastCommentEnd: number;

  constructor(private readonly html: string) {
    this.lastCommentEnd = html.includes("<!--") ? html.lastIndexOf("-->") : -1;
  }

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
      // Mail programs differ on a comment that never ends, so what follows it is read.
      const isComment = markup[0] === "<!--" && markup.index + 2 <= this.lastCommentEnd;
      return isComment ? this.html.indexOf("-->", markup.index + 2) + 3 : end;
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
    const { look, link } = this.effectsByTag.get(tag) ?? this.examine(name, attributes, tag);
    if (name === "a") this.openLink = link;
    if (!VOIDS.has(name) && openNames.length < LIMITS.htmlDepth) {
      openNames.push(name);
      this.outerLooks.push(this.look);
      if (look) this.look = { ...this.look, ...look };
    }
    if (BLOCKS.has(name) && !this.look.isRemoved) this.content.shown += " ";
  }

  private close(name: string): void {
    if (BLOCKS.has(name) && !this.look.isRemoved) this.content.shown += " ";
    if (name === "a" && this.openLink) {
      this.openLink.text += " ";
      this.openLink = undefined;
    }
    const level = this.openNames.lastIndexOf(name);
    if (level < 0) return;
    this.look = this.outerLooks[level] ?? PAGE_LOOK;
    this.openNames.length = level;
    this.outerLooks.length = level;
  }

  /** Records a tag that is seen for the first time. */
  private examine(name: string, attributes: string, tag: string): TagEffect {
    this.content.distinctTags.push({ name, attributes });
    const effect = {
      look: attributes && !VOIDS.has(name) ? this.lookOf(name, attributes) : undefined,
      link: this.addUrl(name, urlOf(name, attributes)),
    };
    this.effectsByTag.set(tag, effect);
    return effect;
  }

  private lookOf(name: string, attributes: string): Partial<Look> | undefined {
    const rules = this.hidingRules;
    const fromSheet = rules.size > 0 ? classSelectors(attributes).map((selector) => rules.get(selector)) : [];
    const look = readLook(`${fromSheet.join(";")};${attributes}`);
    return name === "a" ? { ...LINK_LOOK, ...look } : look;
  }

  private addUrl(name: string, url: string): HtmlLink | undefined {
    const { links, imageUrls } = this.content;
    if (!url || (name === "img" ? imageUrls : links).length >= LIMITS.links) return undefined;
    if (name === "img") imageUrls.push(url);
    else links.push({ url, text: "" });
    return name === "a" ? links.at(-1) : undefined;
  }
}

/** Line breaks in the source are not the reader's. */
function finishText(text: string): string {
  return decodeHTML(text.slice(0, LIMITS.htmlTextChars).replaceAll("\n", " "));
}
