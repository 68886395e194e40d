import { is, isLowSurrogate, LETTER, LF, SPACE, within } from "../characters";
import { Builder } from "../strings";

const SOFT_HYPHEN = 0xad;
const EMOJI_STYLE = 0xfe0f;
// The first and last of each range of Unicode's Default_Ignorable_Code_Point above the soft hyphen.
// biome-ignore format: in pairs.
const IGNORABLE: StaticArray<i32> = [
  0x34f, 0x34f, 0x61c, 0x61c, 0x115f, 0x1160, 0x17b4, 0x17b5, 0x180b, 0x180f, 0x200b, 0x200f,
  0x202a, 0x202e, 0x2060, 0x206f, 0x3164, 0x3164, 0xfe00, 0xfe0f, 0xfeff, 0xfeff, 0xffa0, 0xffa0,
  0xfff0, 0xfff8, 0x1bca0, 0x1bca3, 0x1d173, 0x1d17a, 0xe0000, 0xe0fff,
];

export class Cleaned {
  text: string = "";
  /** Runs of invisible characters inside words. */
  invisibleRuns: i32 = 0;
}

/** Drops what is invisible, trims, and makes one space or one line feed of each stretch of white space. */
export function clean(text: string): Cleaned {
  const cleaned = new Cleaned();
  const kept = new Builder();
  let gap = "";
  for (let at = 0, end = 0; at < text.length; at = end) {
    const code = text.charCodeAt(at);
    end = pastInvisible(text, at);
    if (end > at && !isSpelling(text, at, end)) {
      const isInWord = isAlphabetic(text.charCodeAt(at - 1)) && isAlphabetic(text.charCodeAt(end));
      if (isInWord && (code !== SOFT_HYPHEN || end > at + 1)) cleaned.invisibleRuns++;
    } else if (is(code, SPACE)) {
      if (kept.length > 0 && gap !== "\n") gap = code === LF ? "\n" : " ";
      end++;
    } else {
      end = pastPlainWords(text, max(end, at + 1));
      kept.add(gap).add(text, at, end);
      gap = "";
    }
  }
  cleaned.text = kept.toString();
  return cleaned;
}

/** Eight characters at a time, while they are printable ASCII and single spaces. */
function pastPlainWords(text: string, start: i32): i32 {
  let at = start;
  for (; at + 8 < text.length; at += 8) {
    const codes = v128.load(changetype<usize>(text) + at * 2);
    const nextCodes = v128.load(changetype<usize>(text) + at * 2, 2);
    const isSingleSpace = v128.and(i16x8.eq(codes, i16x8.splat(0x20)), arePrintable(nextCodes));
    const others = i16x8.bitmask(v128.not(v128.or(arePrintable(codes), isSingleSpace)));
    if (others) return at + ctz(others);
  }
  return is(text.charCodeAt(at - 1), SPACE) ? at + 1 : at;
}

function arePrintable(codes: v128): v128 {
  return i16x8.le_u(i16x8.sub(codes, i16x8.splat(0x21)), i16x8.splat(0x7e - 0x21));
}

function pastInvisible(text: string, start: i32): i32 {
  let at = start;
  while (at < text.length && isInvisible(text.codePointAt(at))) at += text.codePointAt(at) > 0xffff ? 2 : 1;
  return at;
}

function isInvisible(code: i32): bool {
  if (code < 0x20) return !is(code, SPACE);
  if (code <= SOFT_HYPHEN) return code === SOFT_HYPHEN || within(code, 0x7f, 0x9f);
  for (let index = 0; index < IGNORABLE.length && code >= IGNORABLE[index]; index += 2) {
    if (code <= IGNORABLE[index + 1]) return true;
  }
  return false;
}

/** Arabic, Persian and the Indic scripts spell with joiners, and emoji are built with them. */
function isSpelling(text: string, start: i32, end: i32): bool {
  let at = start;
  if (text.charCodeAt(at) === EMOJI_STYLE) at++;
  if (within(text.charCodeAt(at), 0x200c, 0x200d)) at++;
  const before = text.charCodeAt(start - 1);
  return (
    at === end && (within(before, 0x600, 0xdff) || within(before, 0x2600, 0x27bf) || isLowSurrogate(before))
  );
}

function isAlphabetic(code: i32): bool {
  return is(code, LETTER) || within(code, 0xc0, 0x52f);
}
