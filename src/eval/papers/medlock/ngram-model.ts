import { sum } from "d3-array";
import { type Discount, keptShares } from "./discounting.ts";

export const ORDERS = ["unigram", "bigram"] as const;
export type Order = (typeof ORDERS)[number];

export interface Smoothing {
  order: Order;
  discount: Discount;
  /** An n-gram seen less often counts as unseen. */
  cutOff: number;
}

/** A text's probability is e^logSeen times the unseen-token probability to the power `unseenCount`. */
export interface Likelihood {
  logSeen: number;
  unseenCount: number;
}

type Counts = Map<string, number>;

/** What stands before a text's first word. */
const START = "";

function increment(counts: Counts, word: string): void {
  counts.set(word, (counts.get(word) ?? 0) + 1);
}

/** Turns counts into discounted probabilities in place, and drops those under the cut-off. */
function estimate(distributions: Counts[], { discount, cutOff }: Smoothing): void {
  const keptShare = keptShares(
    distributions.flatMap((counts) => [...counts.values()]),
    discount,
  );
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

  constructor(texts: string[][], smoothing: Smoothing) {
    for (const words of texts) {
      let previous = START;
      for (const word of words) {
        increment(this.#unigrams, word);
        if (smoothing.order === "unigram") continue;
        const followers = this.#followers.get(previous) ?? new Map();
        if (followers.size === 0) this.#followers.set(previous, followers);
        increment(followers, word);
        previous = word;
      }
    }
    estimate([this.#unigrams], smoothing);
    estimate([...this.#followers.values()], smoothing);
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
