import { DIGIT, HYPHEN, is, isAnyOf, LETTER, QUOTE, SPACE, WORD } from "../characters";
import {
  findLiteral,
  has,
  NONE,
  orElse,
  past,
  pastAny,
  pastOneOf,
  pastQuoted,
  pastRun,
  Remainder,
} from "../matching";
import { lowerSlice } from "../strings";
import { readColour } from "./colour";
import { LookChange } from "./look";

// biome-ignore format: by their effect.
const PROPERTIES: StaticArray<string> = [
  "display", "visibility", "opacity", "font-size",
  "height", "max-height", "text-indent", "left",
  "color", "bgcolor", "background", "background-color", "background-image",
];
const NO_BACKGROUNDS: StaticArray<string> = ["transparent", "none", "inherit"];
const RELATIVE_UNITS: StaticArray<string> = ["em", "%"];
const MAX_VALUE_CHARS = 60;
const MAX_UNREADABLE_PIXELS = 2;
const MIN_OFF_SCREEN_PIXELS = 900;

/** What a tag's attributes, and the declarations of style rules, change. Null if nothing. */
export function readLookChange(source: string): LookChange | null {
  const text = lowerSlice(source, 0, source.length);
  const clips = clipsOverflow(text);
  let change: LookChange | null = null;
  for (let at = 0; at < text.length; ) {
    const nameEnd = pastRun(text, at, LETTER | HYPHEN);
    const sign = nameEnd > at && startsName(text, at) ? pastRun(text, nameEnd, SPACE, 0, 8) : NONE;
    const start = pastRun(text, pastOneOf(text, sign, ":="), QUOTE | SPACE, 0, 8);
    const property = start === NONE ? "" : text.substring(at, nameEnd);
    at = nameEnd + 1;
    if (property === "" || !PROPERTIES.includes(property)) continue;
    let end = start;
    while (end < min(text.length, start + MAX_VALUE_CHARS) && !isAnyOf(text.charCodeAt(end), ";\"'}!")) end++;
    if (!change) change = new LookChange();
    apply(change, property, text.substring(start, end), clips);
    at = end + 1;
  }
  if (!hasHiddenAttribute(text)) return change;
  if (!change) change = new LookChange();
  change.removes = true;
  return change;
}

function startsName(text: string, at: i32): bool {
  const before = text.charCodeAt(at - 1);
  return at === 0 || is(before, SPACE | QUOTE) || isAnyOf(before, ";{");
}

function apply(change: LookChange, property: string, value: string, clips: bool): void {
  const amount = f64.parse(value);
  if (property === "color") {
    if (!value.startsWith("inherit")) change.colour = readColour(value);
  } else if (property === "font-size") {
    // A size relative to the parent's leaves a tiny font tiny.
    if (amount === 0 || !isRelative(value))
      change.isTiny = i32(amount <= (has(value, "rem") ? 0.1 : MAX_UNREADABLE_PIXELS));
  } else if (property === "display") {
    if (value.startsWith("none")) change.removes = true;
  } else if (property === "visibility") {
    change.isInvisible = i32(!value.startsWith("visible"));
  } else if (property === "opacity") {
    if (amount < 0.05) change.removes = true;
  } else if (property === "height" || property === "max-height") {
    if (amount === 0 && clips) change.removes = true;
  } else if (property === "left" || property === "text-indent") {
    if (amount <= -MIN_OFF_SCREEN_PIXELS) change.removes = true;
  } else if (value !== "" && pastAny(value, 0, NO_BACKGROUNDS) === NONE) {
    change.background = isPicture(value) ? "" : readColour(value);
  }
}

function isRelative(size: string): bool {
  for (let at = 0; at < size.length; at++) {
    const isNumber = is(size.charCodeAt(at), DIGIT) || past(size, at, ".") !== NONE;
    if (isNumber && pastAny(size, at + 1, RELATIVE_UNITS) !== NONE) return true;
  }
  return false;
}

function isPicture(background: string): bool {
  for (let at = 0; at < background.length; at++) {
    const extensionEnd = pastRun(background, past(background, at, "."), WORD, 3);
    if (extensionEnd !== NONE) return true;
  }
  return has(background, "url(") || has(background, "gradient") || has(background, "/");
}

function clipsOverflow(text: string): bool {
  for (let at = findLiteral(text, "overflow", 0); at < text.length; at = findLiteral(text, "overflow", at)) {
    at += "overflow".length;
    const colon = pastRun(text, orElse(past(text, at, "-y"), at), SPACE, 0, 8);
    if (past(text, pastRun(text, past(text, colon, ":"), SPACE, 0, 8), "hidden") !== NONE) return true;
  }
  return false;
}

function hasHiddenAttribute(attributes: string): bool {
  if (!has(attributes, "hidden")) return false;
  const unquoted = new Remainder(attributes);
  for (let at = 0; at < attributes.length; ) at = unquoted.drop(at, pastQuoted(attributes, at));
  const text = unquoted.toString();
  for (let at = findLiteral(text, "hidden", 0); at < text.length; at = findLiteral(text, "hidden", at + 1)) {
    const next = text.charCodeAt(at + "hidden".length);
    if (is(text.charCodeAt(at - 1), SPACE) && (next < 0 || is(next, SPACE) || isAnyOf(next, "=/")))
      return true;
  }
  return false;
}
