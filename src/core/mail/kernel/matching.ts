// In place of regular expressions. Each `past` function takes a position and returns the one after its match.
// NONE is no match, and stays NONE through a chain of them.
import { is, isAnyOf, lower, QUOTE, SPACE } from "./characters";
import { Builder } from "./strings";

export const NONE = -1;

/** The literal is in lower case, and matches either. */
export function past(text: string, at: i32, literal: string): i32 {
  if (at < 0) return NONE;
  for (let index = 0; index < literal.length; index++) {
    if (lower(text.charCodeAt(at + index)) !== literal.charCodeAt(index)) return NONE;
  }
  return at + literal.length;
}

export function pastAny(text: string, at: i32, literals: StaticArray<string>): i32 {
  if (at < 0) return NONE;
  for (let index = 0; index < literals.length; index++) {
    const end = inline.always(past(text, at, literals[index]));
    if (end !== NONE) return end;
  }
  return NONE;
}

export function pastOneOf(text: string, at: i32, characters: string): i32 {
  return isAnyOf(text.charCodeAt(at), characters) ? at + 1 : NONE;
}

/** As many characters of these classes as there are, up to `most`. A default that is no literal costs a call. */
export function pastRun(text: string, at: i32, classes: i32, least: i32 = 0, most: i32 = 0x7fffffff): i32 {
  if (at < 0) return NONE;
  let count = 0;
  while (count < most && inline.always(is(text.charCodeAt(at + count), classes))) count++;
  return count < least ? NONE : at + count;
}

/** Text between two quotes of one kind. */
export function pastQuoted(text: string, at: i32): i32 {
  const quote = text.charCodeAt(at);
  const end = is(quote, QUOTE) ? find(text, quote, at + 1) : text.length;
  return end < text.length ? end + 1 : NONE;
}

/** An equals sign and the white space around it. */
export function pastEquals(text: string, at: i32): i32 {
  return pastRun(text, past(text, pastRun(text, at, SPACE), "="), SPACE);
}

/** The position after an optional match. */
export function orElse(end: i32, otherwise: i32): i32 {
  return end === NONE ? otherwise : end;
}

/** Where the character next stands, else the end of the text. */
export function find(text: string, code: i32, from: i32): i32 {
  const wanted = i16x8.splat(<i16>code);
  let at = from;
  for (; at + 8 <= text.length; at += 8) {
    const hits = i16x8.bitmask(i16x8.eq(v128.load(changetype<usize>(text) + at * 2), wanted));
    if (hits) return at + ctz(hits);
  }
  while (at < text.length && text.charCodeAt(at) !== code) at++;
  return min(at, text.length);
}

/** Where the literal next starts, else the end of the text. Its first character matches in one case only. */
export function findLiteral(text: string, literal: string, from: i32): i32 {
  const first = literal.charCodeAt(0);
  let at = find(text, first, from);
  while (at < text.length && past(text, at, literal) === NONE) at = find(text, first, at + 1);
  return at;
}

/** Where the very same characters first stand, else the end of the text. */
export function findExactly(text: string, wanted: string): i32 {
  const first = wanted.charCodeAt(0);
  let at = find(text, first, 0);
  while (at < text.length && !text.startsWith(wanted, at)) at = find(text, first, at + 1);
  return at;
}

export function has(text: string, wanted: string): bool {
  return findExactly(text, wanted) < text.length;
}

/** A text from which stretches are dropped, from left to right. */
export class Remainder {
  private readonly kept: Builder = new Builder();
  private keptTo: i32 = 0;

  constructor(private readonly text: string) {}

  /** Drops what matched at `at`, if anything did, and returns where to go on. */
  drop(at: i32, end: i32): i32 {
    if (end === NONE) return at + 1;
    this.kept.add(this.text, this.keptTo, at);
    this.keptTo = end;
    return end;
  }

  toString(): string {
    return this.keptTo === 0 ? this.text : this.kept.add(this.text, this.keptTo).toString();
  }
}
