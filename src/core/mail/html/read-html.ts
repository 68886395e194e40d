import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { FIELD_BUDGET_CHARS } from "../fields/budgets.ts";
import type { ReadingKernel } from "../kernel.ts";
import { LIMITS } from "../limits.ts";

export interface HtmlLink {
  url: string;
  /** What the reader is shown in its place. */
  text: string;
}

export interface HtmlContent {
  shown: string;
  hidden: string;
  links: HtmlLink[];
  /** The first few. */
  imageUrls: string[];
  imageCount: number;
  /** The first opening tags without repeats, each joined to its attribute names: "a_href_target". */
  tagForms: string[];
  tagCount: number;
  isCut: boolean;
}

/** The fields of HtmlFindings in kernel/html/scan.ts. */
const [SHOWN, HIDDEN, LINKS, IMAGE_URLS, TAG_FORMS] = [0, 1, 2, 3, 4];
const [IMAGE_COUNT, TAG_COUNT, END, SKIPPED_FROM, SKIPPED_TO] = [5, 6, 7, 8, 9];
const LINK_START = /href=["']?https?:\/\/[^/"'\s>]{1,300}/gi;

/** Separates what a reader sees from what is hidden, and collects links and tags. */
export function readHtml(kernel: ReadingKernel, html: string, maxTags: number): HtmlContent {
  const { htmlDepth, links, images } = LIMITS;
  const findings = kernel.run.scanHtml(
    kernel.put(html),
    maxTags,
    htmlDepth,
    links,
    images,
    FIELD_BUDGET_CHARS.body,
  );
  const found = (place: number): number => kernel.field(findings, place);
  return {
    shown: finishText(kernel.string(found(SHOWN))),
    hidden: finishText(kernel.string(found(HIDDEN))),
    links: linksOf(kernel.list(found(LINKS))).concat(
      skimLinks(html.slice(found(SKIPPED_FROM), found(SKIPPED_TO))),
    ),
    imageUrls: kernel.list(found(IMAGE_URLS)).map(finishUrl),
    imageCount: found(IMAGE_COUNT),
    tagForms: kernel.list(found(TAG_FORMS)),
    tagCount: found(TAG_COUNT),
    isCut: found(END) < html.length,
  };
}

function linksOf(urlsAndTexts: string[]): HtmlLink[] {
  const links: HtmlLink[] = [];
  for (let index = 0; index < urlsAndTexts.length; index += 2) {
    links.push({ url: finishUrl(urlsAndTexts[index] ?? ""), text: urlsAndTexts[index + 1] ?? "" });
  }
  return links;
}

/** The scheme and host of each link, once. */
function skimLinks(html: string): HtmlLink[] {
  return [...new Set(html.match(LINK_START))]
    .slice(0, LIMITS.links)
    .map((link) => ({ url: link.replace(/^href=["']?/i, ""), text: "" }));
}

function finishUrl(url: string): string {
  return url.includes("&") ? decodeHTMLAttribute(url).trim() : url;
}

/** Line breaks in the source are not the reader's. */
function finishText(text: string): string {
  return decodeHTML(text.slice(0, LIMITS.htmlTextChars).replaceAll("\n", " "));
}
