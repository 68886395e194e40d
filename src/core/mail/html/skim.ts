// The body holds only the start and the end of a long text, so the middle of long HTML is merely skimmed.

import { decodeHTML } from "entities/decode";
import { BODY_END_CHARS, FIELD_BUDGET_CHARS } from "../fields/budgets.ts";
import { noDisguises, readableStart } from "../text/readable.ts";

/** Shown text of this length may be enough for the body. */
export const ENOUGH_CHARS = FIELD_BUDGET_CHARS.body;
/** The end that is read in full. */
const END_SOURCE_CHARS = 6000;
const LINK_START = /href=["']?https?:\/\/[^/"'\s>]{1,300}/gi;

/** Where to go on reading after `position`, given the text shown so far. */
export function skimEnd(html: string, position: number, shown: string): number {
  const end = html.indexOf("<", html.length - END_SOURCE_CHARS);
  if (end - position < END_SOURCE_CHARS) return position;
  const readable = readableStart(decodeHTML(shown), ENOUGH_CHARS, noDisguises());
  return readable.length > ENOUGH_CHARS - BODY_END_CHARS ? end : position;
}

/** The scheme and host of each link, once. */
export function skimLinks(html: string): string[] {
  return [...new Set(html.match(LINK_START))].map((link) => link.replace(/^href=["']?/i, ""));
}
