import { sum } from "d3-array";

export const ORDERS = ["unigram", "bigram"] as const;
export type Order = (typeof ORDERS)[number];

/** A text's probability is e^logSeen times the unseen-token probability to the power `unseenCount`. */
export interface Likelihood {
  logSeen: number;
  unseenCount: number;
}

type Counts = Map<string, number>;

/** What stands before a text's first word. */
const START = "";

/**
 * Confidence discounting: the share of a count r that is kept is 1 − ω·max(1 − r/R, 1/R). R is how many
 * different counts occur. ω, the ceiling on what is taken away, is the n-grams seen three times over the words.
 */
export function confidenceDiscount(counts: number[]): (count: number) => number {
  const distinct = new Set(counts).size;
  // At least one, or a tiny corpus would leave nothing to back off with.
  const seenThrice = Math.max(1, counts.filter((count) => count === 3).length);
  const ceiling = seenThrice / Math.max(2, sum(counts));
  return (count) => 1 - ceiling * Math.max(1 - count / distinct, 1 / distinct);
}

function increment(counts: Counts, word: string): void {
  counts.set(word, (counts.get(word) ?? 0) + 1);
}

/** Turns counts into discounted probabilities in place, and drops those under the cut-off. */
function estimate(distributions: Counts[], cutOff: number): void {
  const keptShare = confidenceDiscount(distributions.flatMap((counts) => [...counts.values()]));
  for (const counts of distributions) {
    const total = sum(counts.values());
    for (const [word, count] of counts) {
      if (count < cutOff) counts.delete(word);
      else counts.set(word, (keptShare(count) * count) / total);
    }
  }
}

/** One class's model of one field, with Katz back-off as in Medlock (2006). */
export class NgramModel {
  readonly #unigrams: Counts = new Map();
  readonly #followers = new Map<string, Counts>();
  readonly #backOffWeights = new Map<string, number>();

  constructor(texts: string[][], order: Order, cutOff: number) {
    for (const words of texts) {
      let previous = START;
      for (const word of words) {
        increment(this.#unigrams, word);
        if (order === "unigram") continue;
        const followers = this.#followers.get(previous) ?? new Map();
        if (followers.size === 0) this.#followers.set(previous, followers);
        increment(followers, word);
        previous = word;
      }
    }
    estimate([this.#unigrams], cutOff);
    estimate([...this.#followers.values()], cutOff);
    for (const [previous, followers] of this.#followers) {
      const leftByUnigrams = 1 - sum(followers.keys(), (word) => this.#unigrams.get(word));
      this.#backOffWeights.set(previous, (1 - sum(followers.values())) / leftByUnigrams);
    }
  }

  likelihood(words: string[]): Likelihood {
    let logSeen = 0;
    let unseenCount = 0;
    let previous = START;
    for (const word of words) {
      const unigram = this.#unigrams.get(word);
      if (unigram === undefined) unseenCount++;
      const bigram = this.#followers.get(previous)?.get(word);
      logSeen += Math.log(bigram ?? (this.#backOffWeights.get(previous) ?? 1) * (unigram ?? 1));
      previous = word;
    }
    return { logSeen, unseenCount };
  }
}
