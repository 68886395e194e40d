/** Draws what follows from right to left, until `END_OF_OVERRIDE` or the end of the paragraph. */
export const REVERSE = "\u202e";
export const END_OF_OVERRIDE = "\u202c";
/** Ends a paragraph of HTML. It is white space, but no line break. */
export const END_OF_BLOCK = "\v";

/** It also ends the overrides inside the isolate. */
const END_OF_ISOLATE = "\u2069";
const PARAGRAPH = /[\u202a\u202b\u202d\u202e][^\n\v]*/g;
const RIGHT_TO_LEFT_SCRIPT = /[\u0590-\u08ff]/;
/** Unicode's own limit. */
const MAX_DEPTH = 125;

/** Puts text that a right-to-left override turns round into the order in which it is seen. */
export function inSeenOrder(text: string): string {
  return text.replace(PARAGRAPH, (paragraph) => {
    // Hebrew and Arabic are read in the order in which they are written.
    if (RIGHT_TO_LEFT_SCRIPT.test(paragraph)) return paragraph;
    const outer: { isReversed: boolean; pieces: string[] }[] = [];
    let level = { isReversed: false, pieces: [] as string[] };
    const close = (): void => {
      const seen = (level.isReversed ? level.pieces.reverse() : level.pieces).join("");
      level = outer.pop() ?? level;
      level.pieces.push(seen);
    };
    for (const letter of paragraph.match(/.\p{M}*/gsu) ?? []) {
      if (letter === END_OF_ISOLATE) while (outer.length > 0) close();
      else if (letter === END_OF_OVERRIDE && outer.length > 0) close();
      else if (!/^[\u202a-\u202e]/.test(letter)) level.pieces.push(letter);
      else if (letter !== END_OF_OVERRIDE && outer.length < MAX_DEPTH) {
        outer.push(level);
        level = { isReversed: letter === REVERSE, pieces: [] };
      }
    }
    while (outer.length > 0) close();
    return level.pieces.join("");
  });
}
