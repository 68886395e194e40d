// Classes of characters, as bits that can be combined.
export const DIGIT = 1;
/** ASCII, in either case. */
export const LETTER = 2;
export const HEX = 4;
/** What \w is in a regular expression. */
export const WORD = 8;
/** What \s is. */
export const SPACE = 16;
/** A space or a tab. */
export const BLANK = 32;
export const HYPHEN = 64;
export const QUOTE = 128;
/** Of a host name. */
export const HOST = 256;
/** Of an ordinary address, before the @. */
export const LOCAL_PART = 512;

export const LF = 0x0a;
export const CR = 0x0d;

const asciiClasses = memory.data(128 * 2, 2);
mark("0123456789", DIGIT | HEX | WORD | HOST | LOCAL_PART);
mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", LETTER | WORD | HOST | LOCAL_PART);
mark("abcdefABCDEF", HEX);
mark("_", WORD);
mark("_.-", HOST | LOCAL_PART);
mark("+=", LOCAL_PART);
mark(" \t\n\v\f\r", SPACE);
mark(" \t", BLANK);
mark("-", HYPHEN);
mark("\"'", QUOTE);

function mark(characters: string, classes: i32): void {
  for (let at = 0; at < characters.length; at++) {
    const entry = asciiClasses + characters.charCodeAt(at) * 2;
    store<u16>(entry, load<u16>(entry) | classes);
  }
}

function isWideSpace(code: i32): bool {
  return within(code, 0x2000, 0x200a) || isAnyOf(code, "\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff");
}

/** False for the -1 that `charCodeAt` gives outside a text. */
export function is(code: i32, classes: i32): bool {
  if (<u32>code < 128) return (load<u16>(asciiClasses + code * 2) & classes) !== 0;
  return (classes & SPACE) !== 0 && isWideSpace(code);
}

export function isAnyOf(code: i32, characters: string): bool {
  for (let at = 0; at < characters.length; at++) if (characters.charCodeAt(at) === code) return true;
  return false;
}

export function lower(code: i32): i32 {
  return <u32>(code - 0x41) < 26 ? code | 0x20 : code;
}

export function within(code: i32, first: i32, last: i32): bool {
  return code >= first && code <= last;
}

export function isLowSurrogate(code: i32): bool {
  return within(code, 0xdc00, 0xdfff);
}
