import { foldLookAlikes } from "./look-alikes.ts";

/** What was undone to make a message's text readable. */
export interface Disguises {
  /** Runs of invisible characters inside words. */
  invisibleRuns: number;
  lookAlikeWords: string[];
}

const NOT_PLAIN_ASCII = /[^\t\n -~]/;
const INVISIBLE = /[^\P{Cc}\t-\r]|\p{Default_Ignorable_Code_Point}/u;
const INVISIBLE_RUN = new RegExp(`(?:${INVISIBLE.source}){1,1000}`, "gu");
const ALPHABETIC = /^[A-Za-z\u00c0-\u052f]{2}$/;
/** Arabic, Persian and the Indic scripts spell with joiners, and emoji are built with them. */
const SPELLS_WITH_JOINERS = /[\u0600-\u0dff\u2600-\u27bf\udc00-\udfff]/;
const JOINERS = /^\ufe0f?[\u200c\u200d]?$/;
const SOFT_HYPHEN = "\u00ad";
/** Room for text to shrink into, as invisible characters go and accents compose. */
const SHRINKAGE = 2;

const sliceStart = (text: string, chars: number): string => text.slice(0, chars);
const sliceEnd = (text: string, chars: number): string => text.slice(-chars);

/** The first `maxChars` of a text as the eye takes it: single spaces, nothing invisible, no look-alikes. */
export function readableStart(text: string, maxChars: number, disguises: Disguises): string {
  const visible = visibleEnd(text, maxChars, sliceStart, disguises);
  return foldLookAlikes(cut(visible, maxChars), disguises.lookAlikeWords);
}

/** The start and the end of a long text, so that padding on either side cannot push the message out. */
export function readableExcerpt(
  text: string,
  startChars: number,
  endChars: number,
  disguises: Disguises,
): string {
  const maxChars = startChars + endChars;
  let visible = visibleEnd(text, maxChars, sliceStart, disguises);
  if (visible.length > maxChars) {
    const end = visibleEnd(text, endChars, sliceEnd, noDisguises()).slice(-endChars);
    visible = `${cut(visible, startChars)}\n${end.replace(/^\S{0,40}\s|^[\udc00-\udfff]/, "")}`;
  }
  return foldLookAlikes(visible, disguises.lookAlikeWords);
}

export function noDisguises(): Disguises {
  return { invisibleRuns: 0, lookAlikeWords: [] };
}

/** Cuts to at most `maxChars`, between words where there are any, and never inside a character. */
export function cut(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const space = Math.max(text.lastIndexOf(" ", maxChars), text.lastIndexOf("\n", maxChars));
  if (space > 0 && space > maxChars - 40) return text.slice(0, space);
  return text.slice(0, /[\udc00-\udfff]/.test(text.charAt(maxChars)) ? maxChars - 1 : maxChars);
}

/** Cleans ever longer slices from one end of the text, until one gives more than `wantedChars`. */
function visibleEnd(
  text: string,
  wantedChars: number,
  slice: (text: string, chars: number) => string,
  disguises: Disguises,
): string {
  for (let chars = SHRINKAGE * wantedChars; ; chars *= 8) {
    const { spaced, invisibleRuns } = clean(slice(text, chars));
    // Composing is quadratic in a run of accents, so it gets no more than it needs.
    const visible = slice(spaced, 2 * SHRINKAGE * wantedChars).normalize("NFC");
    if (visible.length > wantedChars || chars >= text.length) {
      disguises.invisibleRuns += invisibleRuns;
      return visible;
    }
  }
}

function clean(text: string): { spaced: string; invisibleRuns: number } {
  let invisibleRuns = 0;
  let visible = text;
  if (NOT_PLAIN_ASCII.test(text)) {
    visible = text.replace(INVISIBLE_RUN, (run: string, index: number) => {
      const before = text.charAt(index - 1);
      if (JOINERS.test(run) && SPELLS_WITH_JOINERS.test(before)) return run;
      if (run !== SOFT_HYPHEN && ALPHABETIC.test(before + text.charAt(index + run.length))) invisibleRuns++;
      return "";
    });
  }
  visible = visible.replace(/[^\S\n]{2,}|[^\S\n ]/g, " ").replace(/ \n\s*|\n\s+/g, "\n");
  return { spaced: visible.trim(), invisibleRuns };
}
