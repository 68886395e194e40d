// Each kind of element is a list of names with a space on both sides of each.
import { has } from "../matching";

/** Elements that part words. Any other tag, known or not, may stand inside a word. */
export const BLOCKS =
  " address article aside blockquote body br button caption center dd div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 header hr img li main nav ol option p pre section table td th title tr ul ";
export const VOIDS = " area base br col embed hr img input link meta param source track wbr ";
export const CLOSED_BY_SIBLING = " a dd dt li option p td th tr ";
/** Elements that hold neither markup nor shown text. */
export const RAW_TEXT = " style script title ";

export function isAmong(name: string, elements: string): bool {
  return has(elements, ` ${name} `);
}
