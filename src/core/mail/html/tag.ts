import { classSelectors, urlOf } from "./attributes.ts";
import { BLOCKS, CLOSED_BY_SIBLING, RAW_TEXT_ENDS, VOIDS } from "./elements.ts";
import { type Look, readLook } from "./look.ts";

/** All that follows from a tag's source, worked out once however often the tag is repeated. */
export interface Tag {
  name: string;
  attributes: string;
  isClosing: boolean;
  isBlock: boolean;
  isVoid: boolean;
  closesSibling: boolean;
  rawTextEnd: RegExp | undefined;
  look: Partial<Look> | undefined;
  url: string;
  /** The text shown for `url`, over all uses of the tag. */
  linkText: string;
}

const NAME = /^<(\/?)([a-zA-Z][^\s/>]*)/;
/** Some branch matches whatever follows, so it never backtracks. */
const QUOTED_TAG = /(?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*>?/y;
const LINK_LOOK = { colour: "#0000ee" };

/** The source of the tag at `start`, given its source up to the first ">", which may be inside a value. */
export function wholeTag(html: string, start: number, upToBracket: string): string {
  if (!endsInQuotes(upToBracket, '"') && !endsInQuotes(upToBracket, "'")) return upToBracket;
  QUOTED_TAG.lastIndex = start;
  return QUOTED_TAG.exec(html)?.[0] ?? upToBracket;
}

/** Undefined for markup that is no tag, such as a doctype. `hidingRules` are those of the style sheets so far. */
export function readTag(source: string, hidingRules: Map<string, string>): Tag | undefined {
  const match = NAME.exec(source);
  if (!match) return undefined;
  const name = (match[2] ?? "").toLowerCase();
  const isClosing = match[1] === "/";
  const isVoid = VOIDS.has(name);
  const attributes = isClosing ? "" : source.slice(match[0].length, -1);
  return {
    name,
    attributes,
    isClosing,
    isBlock: BLOCKS.has(name),
    isVoid,
    closesSibling: CLOSED_BY_SIBLING.has(name),
    rawTextEnd: RAW_TEXT_ENDS.get(name),
    look: attributes && !isVoid ? lookOf(name, attributes, hidingRules) : undefined,
    url: attributes && urlOf(name, attributes),
    linkText: "",
  };
}

function endsInQuotes(source: string, quote: string): boolean {
  return source.includes(quote) && source.slice(0, source.lastIndexOf(quote)).trimEnd().endsWith("=");
}

function lookOf(name: string, attributes: string, rules: Map<string, string>): Partial<Look> | undefined {
  const fromSheet =
    rules.size > 0
      ? classSelectors(attributes)
          .map((selector) => rules.get(selector))
          .join(";")
      : "";
  const look = readLook(`${fromSheet};${attributes}`);
  return name === "a" ? { ...LINK_LOOK, ...look } : look;
}
