/** How far back a text is cut to end between words. */
export const MAX_WORD_CHARS = 40;

/** Cuts to at most `maxChars`, between words where there are any, and never inside a character. */
export function cut(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const gap = Math.max(text.lastIndexOf(" ", maxChars), text.lastIndexOf("\n", maxChars));
  if (gap > maxChars - MAX_WORD_CHARS) return text.slice(0, gap);
  return text.slice(0, maxChars).replace(/[\ud800-\udbff]$/, "");
}
