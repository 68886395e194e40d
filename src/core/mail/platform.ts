/** What reading needs from its host. Thunderbird and Node each give their own, and both follow one standard. */
export interface Platform {
  /** Parses as `DOMParser` does: it loads nothing and runs nothing. */
  parseHtml(html: string): HtmlDocument;
  /** Of the text's UTF-8, in hexadecimal. */
  sha256(text: string): string;
}

export interface HtmlDocument {
  root: HtmlElement;
  /** The elements that match a CSS selector, in document order. It throws on an invalid one. */
  select(selector: string): Iterable<HtmlElement>;
}

// The members of the DOM that are used.
export const ELEMENT_NODE = 1;
export const TEXT_NODE = 3;

export interface HtmlNode {
  readonly nodeType: number;
  readonly nextSibling: HtmlNode | null;
}

export interface HtmlText extends HtmlNode {
  readonly data: string;
}

export interface HtmlElement extends HtmlNode {
  readonly localName: string;
  readonly firstChild: HtmlNode | null;
  readonly textContent: string | null;
  getAttribute(name: string): string | null;
  getAttributeNames(): string[];
}
