import { createHash } from "node:crypto";
import { selectAll } from "css-select";
import { type AnyNode, type ChildNode, Element, isTag, isText } from "domhandler";
import * as domutils from "domutils";
import { parse, type Token } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import type { HtmlDocument, HtmlElement, Platform } from "../core/mail/platform.ts";

/** css-select backtracks over ancestors where Gecko does not, so a hostile selector has to be stopped. */
const MAX_STEPS_TO_PARENTS = 20_000_000;

/** An element for css-select that also has the DOM's members which reading uses. */
class DomElement extends Element implements HtmlElement {
  get localName(): string {
    return this.name;
  }

  get textContent(): string {
    const texts: string[] = [];
    const pending: ChildNode[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (isText(node)) texts.push(node.data);
      else if (isTag(node)) for (const child of node.children.toReversed()) pending.push(child);
    }
    return texts.join("");
  }

  getAttribute(name: string): string | null {
    return Object.hasOwn(this.attribs, name) ? (this.attribs[name] as string) : null;
  }

  getAttributeNames(): string[] {
    return this.names;
  }

  /** In written order, which an object does not keep for names that are numbers. */
  names: string[] = [];
}

function addAttributes(element: Element, attributes: Token.Attribute[]): void {
  for (const { prefix, name, value } of attributes) {
    const qualified = prefix ? `${prefix}:${name}` : name;
    if (Object.hasOwn(element.attribs, qualified)) continue;
    element.attribs[qualified] = value;
    (element as DomElement).names.push(qualified);
  }
}

const treeAdapter: typeof adapter = {
  ...adapter,
  createElement: (name, namespace, attributes) => {
    const element = new DomElement(name, {});
    element.namespace = namespace;
    addAttributes(element, attributes);
    return element;
  },
  adoptAttributes: addAttributes,
};

function parseHtml(html: string): HtmlDocument {
  const document = parse(html, { treeAdapter, scriptingEnabled: false });
  let steps = 0;
  const getParent = (node: Element): AnyNode | null => {
    if (steps++ > MAX_STEPS_TO_PARENTS) throw new Error("The selectors take too long.");
    return node.parent;
  };
  const options = { adapter: { ...domutils, isTag, getParent }, relativeSelector: false };
  return {
    root: document.children.find(isTag) as DomElement,
    select: (selector) => selectAll<AnyNode, Element>(selector, document, options) as DomElement[],
  };
}

/** Node's stand-in for what Thunderbird has built in. */
export const nodePlatform: Platform = {
  parseHtml,
  sha256: (text) => createHash("sha256").update(text).digest("hex"),
};
