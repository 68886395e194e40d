import { isAnyOf, isLowSurrogate } from "../characters";

/** How far back a text is cut to end between words. */
export const MAX_WORD_CHARS = 40;

/** Cuts to at most `maxChars`, between words where there are any, and never inside a character. */
export function cut(text: string, maxChars: i32): string {
  if (text.length <= maxChars) return text;
  for (let end = maxChars; end > maxChars - MAX_WORD_CHARS; end--) {
    if (isAnyOf(text.charCodeAt(end), " \n")) return text.substring(0, end);
  }
  return text.substring(0, maxChars - i32(isLowSurrogate(text.charCodeAt(maxChars))));
}
