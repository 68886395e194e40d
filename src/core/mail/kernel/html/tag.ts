import { is, isAnyOf, LETTER, SPACE } from "../characters";
import { NONE, orElse, past, pastQuoted, pastRun } from "../matching";
import { Builder, lowerSlice } from "../strings";
import { ruledDeclarations, urlOf } from "./attributes";
import { readLookChange } from "./declarations";
import { BLOCKS, CLOSED_BY_SIBLING, isAmong, RAW_TEXT, VOIDS } from "./elements";
import { LookChange } from "./look";

const LINK_COLOUR = "#0000ee";
const EQUALS = 0x3d;

/** All that follows from a tag's source, worked out once however often the tag is repeated. */
export class Tag {
  readonly isBlock: bool;
  readonly isVoid: bool;
  readonly closesSibling: bool;
  readonly holdsRawText: bool;
  readonly lookChange: LookChange | null;
  readonly url: string;
  /** The text shown for `url`, over all uses of the tag. */
  readonly linkText: Builder = new Builder();

  constructor(
    readonly name: string,
    readonly attributes: string,
    readonly isClosing: bool,
    hidingRules: Map<string, string>,
  ) {
    const isVoid = isAmong(name, VOIDS);
    this.isBlock = isAmong(name, BLOCKS);
    this.isVoid = isVoid;
    this.closesSibling = isAmong(name, CLOSED_BY_SIBLING);
    this.holdsRawText = isAmong(name, RAW_TEXT);
    this.lookChange = attributes === "" || isVoid ? null : lookChangeOf(name, attributes, hidingRules);
    this.url = urlOf(name, attributes);
  }
}

/** Null for markup that is no tag. `hidingRules` are those of the style sheets so far. */
export function readTag(source: string, hidingRules: Map<string, string>): Tag | null {
  const isClosing = past(source, 1, "/") !== NONE;
  const start = isClosing ? 2 : 1;
  if (!is(source.charCodeAt(start), LETTER)) return null;
  let end = start;
  while (end < source.length && !is(source.charCodeAt(end), SPACE) && !isAnyOf(source.charCodeAt(end), "/>"))
    end++;
  const attributes = isClosing ? "" : source.slice(end, source.length - 1);
  return new Tag(lowerSlice(source, start, end), attributes, isClosing, hidingRules);
}

/** The end of the tag at `start`, given the position after its first ">", which may be inside a value. */
export function endOfTag(html: string, start: i32, firstEnd: i32): i32 {
  if (!endsInQuotes(html, start, firstEnd, 0x22) && !endsInQuotes(html, start, firstEnd, 0x27))
    return firstEnd;
  let at = start;
  while (at < html.length && html.charCodeAt(at) !== 0x3e) {
    const value = html.charCodeAt(at) === EQUALS ? pastRun(html, at + 1, SPACE) : NONE;
    at = orElse(pastQuoted(html, value), at + 1);
  }
  return min(at + 1, html.length);
}

function endsInQuotes(html: string, start: i32, end: i32, quote: i32): bool {
  let at = end - 1;
  while (at > start && html.charCodeAt(at) !== quote) at--;
  if (at === start) return false;
  do at--;
  while (is(html.charCodeAt(at), SPACE));
  return html.charCodeAt(at) === EQUALS;
}

function lookChangeOf(name: string, attributes: string, rules: Map<string, string>): LookChange | null {
  const change = readLookChange(`${ruledDeclarations(attributes, rules)};${attributes}`);
  if (name !== "a") return change;
  const ofLink = change ? change : new LookChange();
  if (ofLink.colour === null) ofLink.colour = LINK_COLOUR;
  return ofLink;
}
