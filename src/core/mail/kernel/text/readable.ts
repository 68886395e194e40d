import { is, isLowSurrogate, SPACE, within } from "../characters";
import { composeAccents, foldLookAlikes } from "../host";
import { isBelow } from "../strings";
import { clean } from "./clean";
import { cut, MAX_WORD_CHARS } from "./cut";

/** Room for text to shrink into, as invisible characters go and accents compose. */
const SHRINKAGE = 2;
/** No character before this one is a combining accent or a look-alike. */
const END_OF_LATIN = 0x250;

/** What was undone to make a message's text readable. */
export class Disguises {
  /** Runs of invisible characters inside words. */
  invisibleRuns: i32 = 0;
  readonly lookAlikeWords: string[] = [];
}

/** The first `maxChars` of a text as the eye takes it: single spaces, nothing invisible, no look-alikes. */
export function readableStart(text: string, maxChars: i32, disguises: Disguises): string {
  return respelled(cut(visibleEnd(text, maxChars, true, disguises), maxChars), disguises);
}

/** The start and the end of a long text, so that padding on either side cannot push the message out. */
export function readableExcerpt(text: string, startChars: i32, endChars: i32, disguises: Disguises): string {
  const visible = visibleEnd(text, startChars + endChars, true, disguises);
  if (visible.length <= startChars + endChars) return respelled(visible, disguises);
  const end = visibleEnd(text, endChars, false, new Disguises()).slice(-endChars);
  return respelled(`${cut(visible, startChars)}\n${fromWholeWord(end)}`, disguises);
}

function fromWholeWord(text: string): string {
  for (let at = 0; at <= MAX_WORD_CHARS; at++)
    if (is(text.charCodeAt(at), SPACE)) return text.substring(at + 1);
  return text.substring(i32(isLowSurrogate(text.charCodeAt(0))));
}

/** Cleans ever longer slices from one end of the text, until one gives more than `wantedChars`. */
function visibleEnd(text: string, wantedChars: i32, isStart: bool, disguises: Disguises): string {
  let chars = SHRINKAGE * wantedChars;
  while (true) {
    const cleaned = clean(sliceOf(text, chars, isStart));
    // Composing is quadratic in a run of accents, so it gets no more than it needs.
    const needed = sliceOf(cleaned.text, 2 * SHRINKAGE * wantedChars, isStart);
    const visible = isLatin(needed) ? needed : composeAccents(needed);
    if (visible.length > wantedChars || chars >= text.length) {
      disguises.invisibleRuns += cleaned.invisibleRuns;
      return visible;
    }
    chars *= 8;
  }
}

function sliceOf(text: string, chars: i32, isStart: bool): string {
  return isStart ? text.substring(0, chars) : text.substring(text.length - chars);
}

function respelled(text: string, disguises: Disguises): string {
  if (isLatin(text)) return text;
  const folded = foldLookAlikes(text).split("\0");
  for (let index = 1; index < folded.length; index++) disguises.lookAlikeWords.push(folded[index]);
  return folded[0];
}

/** With or without typographic quotes and dashes. */
function isLatin(text: string): bool {
  if (isBelow(text, END_OF_LATIN)) return true;
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) >= END_OF_LATIN && !within(text.charCodeAt(at), 0x2010, 0x20ac)) return false;
  }
  return true;
}
