import { sum } from "d3-array";

/**
 * Medlock (2006) prints confidence discounting as d(r) = (r/R)·ω, and calls ω a ceiling on the mass taken away.
 * R is how many different counts occur, and ω is the n-grams seen three times over the words in all.
 * Each reading gives the share of a count r that is kept.
 */
export const DISCOUNTS = {
  "1 − ω·max(1 − r/R, 1/R)": (r, R, ω) => 1 - ω * Math.max(1 - r / R, 1 / R),
  "1 − ω·min(1, r/R)": (r, R, ω) => 1 - ω * Math.min(1, r / R),
  "ω·min(1, r/R)": (r, R, ω) => ω * Math.min(1, r / R),
} satisfies Record<string, (r: number, R: number, ω: number) => number>;

export type Discount = keyof typeof DISCOUNTS;

export const CHOSEN_DISCOUNT: Discount = "1 − ω·max(1 − r/R, 1/R)";

/** Returns the share that is kept of each of these counts. */
export function keptShares(counts: number[], discount: Discount): (count: number) => number {
  const distinct = new Set(counts).size;
  // At least one, or a tiny corpus would leave nothing to back off with.
  const seenThrice = Math.max(1, counts.filter((count) => count === 3).length);
  const ceiling = seenThrice / Math.max(2, sum(counts));
  return (count) => DISCOUNTS[discount](count, distinct, ceiling);
}
