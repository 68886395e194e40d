import { MAX_IMAGES, MAX_LINKS, MAX_URL_CHARS } from "../limits.ts";
import { type Anchor, absoluteUrl, anchorsInText } from "../links.ts";
import { decodeBase64 } from "../mime/transfer-encoding.ts";
import {
  ELEMENT_NODE,
  type HtmlDocument,
  type HtmlElement,
  type HtmlNode,
  type HtmlText,
  type Platform,
  TEXT_NODE,
} from "../platform.ts";
import { END_OF_BLOCK, END_OF_OVERRIDE, REVERSE } from "../text/overrides.ts";
import { affordable, type HtmlBudget } from "./budget.ts";
import { type Box, boxInside } from "./cascade.ts";
import { type ElementKind, kindOfElement } from "./elements.ts";
import { PAGE_LOOK } from "./look.ts";
import { matchRules, type Rule, withSheetsUnparsed } from "./style-sheets.ts";
import { withVariablesFilledIn } from "./variables.ts";

/** What an HTML part holds. */
export interface Page {
  shown: string;
  hidden: string;
  anchors: Anchor[];
  /** The first few. */
  images: Anchor[];
  /** Each element's name joined to its attribute names, in order of first use. */
  tagForms: string[];
  tagCount: number;
  imageCount: number;
  /** Whether all of it was within the limits. */
  isWhole: boolean;
}

/** Gecko nests no deeper: it puts further elements beside their parents. */
const MAX_DEPTH = 512;
const MAX_FORMS = 60;
const MAX_LINK_TEXT_CHARS = 400;
const MAX_LABEL_CHARS = 1000;
const MAX_SCRIPT_CHARS = 32_000;
const HANDLERS = ["onload", "onerror", "onclick"];
/** The parser adds these where they are not written, so they say nothing of the writer. */
const IMPLIED_FORMS = new Set(["html", "head", "body", "tbody"]);

/** Separates what a reader sees from what is hidden. A file opens in a browser, where its scripts would run. */
export function readHtml(platform: Platform, html: string, budget: HtmlBudget, isFile: boolean): Page {
  const { source, tagCount, isWhole } = affordable(withVariablesFilledIn(html), budget);
  // Thunderbird shows every message in standards mode.
  const document = platform.parseHtml(`<!doctype html>${withSheetsUnparsed(source)}`);
  const rules = /<style/i.test(source) ? matchRules(document, tagCount, budget) : new Map();
  const walk = new Walk(rules ?? new Map(), baseOf(document, source));
  // Sheets that were not read may paint anything.
  const look = rules ? PAGE_LOOK : { ...PAGE_LOOK, background: "unknown" as const };
  walk.visit(document.root, { look, isBlock: true, isReversed: false, children: new Map() }, 0);
  const page = walk.page(tagCount, isWhole && rules !== undefined);
  if (isFile) page.anchors.push(...scriptedAnchors(document));
  return page;
}

function baseOf(document: HtmlDocument, source: string): string {
  const [base] = /<base/i.test(source) ? document.select("base[href]") : [];
  const url = absoluteUrl(base?.getAttribute("href") ?? "", "", false);
  return url.startsWith("//") ? `http:${url}` : /^https?:/i.test(url) ? url : "";
}

function scriptedAnchors(document: HtmlDocument): Anchor[] {
  const code = [...document.select(`script, [${HANDLERS.join("], [")}]`)]
    .slice(0, MAX_LINKS)
    .map(
      (element) =>
        HANDLERS.map((name) => element.getAttribute(name)).find(Boolean) ??
        element.textContent?.slice(0, MAX_SCRIPT_CHARS),
    );
  return anchorsInText(
    code
      .join("\n")
      .replaceAll("\\/", "/")
      .replace(/aHR0c[\w+/]{1,400}/g, decodeBase64),
  );
}

class Walk {
  private shown = "";
  private hidden = "";
  /** Shown text outside links, in which an address may be written out. */
  private unlinked = "";
  /** Shown text since the last start or end of a link. */
  private run = "";
  private readonly anchors = new Map<string, Anchor>();
  private readonly imageUrls = new Set<string>();
  private readonly kinds = new Set<ElementKind>();

  constructor(
    private readonly rules: Map<HtmlElement, Rule[]>,
    private readonly base: string,
  ) {}

  visit(element: HtmlElement, outer: Box, depth: number): void {
    const names = element.getAttributeNames();
    const kind = kindOfElement(
      names.length > 0 ? `${element.localName} ${names.join(" ")}` : element.localName,
    );
    this.kinds.add(kind);
    const url = kind.urlAttribute && element.getAttribute(kind.urlAttribute)?.slice(0, MAX_URL_CHARS);
    if (url && kind.name === "img") this.imageUrls.add(url);
    else if (url && kind.name !== "a") this.addLink(url, "");
    if (kind.holdsNoText) return;

    const box = boxInside(outer, element, kind, this.rules.get(element));
    const isLink = url && kind.name === "a";
    if (box.isBlock) this.run += END_OF_BLOCK;
    if (isLink) this.unlinked += `${this.takeRun()} `;
    if (box.isReversed) this.run += REVERSE;
    if (kind.name === "img" || kind.name === "input")
      this.addText(box.look.isHidden ? "" : labelOf(element), box);
    else if (kind.name === "meta") this.addRefresh(element);
    else if (kind.name === "details" && !names.includes("open") && depth < MAX_DEPTH)
      this.visitFolded(element, box, depth + 1);
    else if (depth < MAX_DEPTH) this.visitChildren(element, box, depth + 1);
    else this.addText(element.textContent ?? "", box);
    if (box.isReversed) this.run += END_OF_OVERRIDE;
    if (isLink) this.addLink(url, this.takeRun());
    if (box.isBlock) this.run += END_OF_BLOCK;
  }

  private visitChildren(element: HtmlElement, box: Box, depth: number): void {
    for (let node: HtmlNode | null = element.firstChild; node; node = node.nextSibling) {
      const type = node.nodeType;
      if (type === TEXT_NODE) this.addText((node as HtmlText).data, box);
      else if (type === ELEMENT_NODE) this.visit(node as HtmlElement, box, depth);
    }
  }

  /** Of a closed <details>, only the summary is drawn. */
  private visitFolded(element: HtmlElement, box: Box, depth: number): void {
    const folded = { ...box, look: { ...box.look, isRemoved: true, isHidden: true }, children: new Map() };
    for (let node: HtmlNode | null = element.firstChild; node; node = node.nextSibling) {
      const child = node as HtmlElement;
      if (node.nodeType === TEXT_NODE) this.addText((node as HtmlText).data, folded);
      else if (node.nodeType === ELEMENT_NODE)
        this.visit(child, child.localName === "summary" ? box : folded, depth);
    }
  }

  private addText(text: string, { look }: Box): void {
    if (!look.isHidden) this.run += text;
    else if (text.trim()) this.hidden += `${text} `;
    else if (!look.isRemoved) this.run += " ";
  }

  private takeRun(): string {
    const { run } = this;
    this.shown += run;
    this.run = "";
    return run;
  }

  /** A link that is repeated with another text is listed again only if that text may name a domain. */
  private addLink(value: string, whole: string): void {
    if (this.anchors.size >= MAX_LINKS) return;
    const text = whole.trim().slice(0, MAX_LINK_TEXT_CHARS);
    const key = text.includes(".") ? `${value} ${text}` : value;
    const known = this.anchors.get(key);
    if (known) known.text ||= text;
    else this.anchors.set(key, { url: absoluteUrl(value, this.base, true), text });
  }

  private addRefresh(meta: HtmlElement): void {
    if (meta.getAttribute("http-equiv")?.toLowerCase() !== "refresh") return;
    const url = /^[\s\d.]*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(
      meta.getAttribute("content")?.slice(0, MAX_LABEL_CHARS) ?? "",
    );
    if (url?.[1]) this.addLink(url[1], "");
  }

  page(tagCount: number, isWhole: boolean): Page {
    const unlinked = this.unlinked + this.takeRun();
    const forms = [...this.kinds].map(({ form }) => form).filter((form) => !IMPLIED_FORMS.has(form));
    return {
      // Line breaks in the source are not the reader's.
      shown: this.shown.replaceAll("\n", " "),
      hidden: this.hidden.replaceAll("\n", " "),
      anchors: [...this.anchors.values(), ...anchorsInText(unlinked)],
      images: [...this.imageUrls]
        .slice(0, MAX_IMAGES)
        .map((url) => ({ url: absoluteUrl(url, this.base, false), text: "" })),
      tagForms: forms.slice(0, MAX_FORMS),
      tagCount,
      imageCount: this.imageUrls.size,
      isWhole,
    };
  }
}

/** The text of a button, or what stands in for a remote image, which Thunderbird blocks. */
function labelOf(element: HtmlElement): string {
  const isButton = element.localName === "input" && element.getAttribute("type")?.toLowerCase() !== "image";
  const label = element.getAttribute(isButton ? "value" : "alt")?.slice(0, MAX_LABEL_CHARS);
  if (!label) return "";
  if (isButton) return /^(?:submit|button)$/i.test(element.getAttribute("type") ?? "") ? ` ${label} ` : "";
  const isSpeck =
    /^[0-2](?:px)?$/.test(element.getAttribute("width") ?? "") ||
    /^[0-2](?:px)?$/.test(element.getAttribute("height") ?? "");
  return isSpeck || /^\s*(?:cid|data):/i.test(element.getAttribute("src") ?? "") ? "" : ` ${label} `;
}
