import { sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHOSEN_DISCOUNT, keptShares } from "../../../src/eval/papers/medlock/discounting.ts";
import { hillClimb, ilmScorer, trainBranch } from "../../../src/eval/papers/medlock/ilm.ts";
import { NgramModel, type Order } from "../../../src/eval/papers/medlock/ngram-model.ts";

const model = (texts: string[], order: Order, cutOff = 1) =>
  new NgramModel(
    texts.map((text) => [...text]),
    { order, cutOff, discount: CHOSEN_DISCOUNT },
  );
const chance = (ngrams: NgramModel, text: string) => Math.exp(ngrams.likelihood([...text]).logSeen);
const document = (isJunk: boolean, subject: string, body: string) => ({
  isJunk,
  subject: [...subject],
  body: [...body],
});
const copies = <T>(count: number, item: T): T[] => Array(count).fill(item);

test("confidence discounting takes most from the rarest n-grams", () => {
  // R = 4 different counts, and ω = 2 seen thrice / 20 words.
  const kept = keptShares([1, 1, 2, 3, 3, 10], CHOSEN_DISCOUNT);
  expect([1, 2, 3, 10].map(kept)).toEqual(
    [0.925, 0.95, 0.975, 0.975].map((share) => expect.closeTo(share, 9)),
  );
});

test("a bigram model gives the probabilities worked out on paper", () => {
  // Unigrams a:3 b:2 c:1, so R = 3 and ω = 1/6. Bigrams ^a:2 ab:2 ba:1 ac:1, so R = 2, ω = 1/6 and 11/12 is kept.
  const ngrams = model(["abac", "ab"], "bigram");
  const [a, b, c] = [(17 / 18) * (3 / 6), (17 / 18) * (2 / 6), (16 / 18) * (1 / 6)];
  expect(chance(ngrams, "ab")).toBeCloseTo((11 / 12) * (11 / 12) * (2 / 3), 9);
  expect(chance(ngrams, "aa")).toBeCloseTo((11 / 12) * (1 / 12 / (1 - b - c)) * a, 9);
  expect(chance(ngrams, "cb")).toBeCloseTo((1 / 12 / (1 - a)) * c * b, 9);
});

test("words that are new, or under the cut-off, count as unseen", () => {
  expect(model(["aab"], "unigram").likelihood([..."abz"]).unseenCount).toBe(1);
  expect(model(["aab"], "unigram", 2).likelihood([..."abz"]).unseenCount).toBe(2);
});

test("after any word, the seen words and the mass left for unseen ones add up to one", () => {
  const texts = fc.array(fc.stringMatching(/^[a-d]{1,12}$/), { minLength: 1 });
  const sumsToOne = fc.property(
    texts,
    fc.constantFrom(..."abcd"),
    fc.constantFrom(1, 2),
    (corpus, previous, cutOff) => {
      const [unigrams, bigrams] = [model(corpus, "unigram", cutOff), model(corpus, "bigram", cutOff)];
      const seen = [..."abcd"].filter((word) => unigrams.likelihood([word]).unseenCount === 0);
      const next = (word: string) => chance(bigrams, previous + word) / chance(bigrams, previous);
      const leftForUnseen = 1 - sum(seen, (word) => chance(unigrams, word));
      expect(sum(seen, next) + next("z") * leftForUnseen).toBeCloseTo(1, 9);
    },
  );
  fc.assert(sumsToOne, { seed: 6 });
});

test("hill climbing finds a peak, stays within bounds and rests on a plateau", () => {
  expect(hillClimb((weight) => -Math.abs(weight - 0.13))).toBeCloseTo(0.13, 9);
  expect(hillClimb((weight) => weight)).toBe(1);
  expect(hillClimb(() => 1)).toBe(0.5);
});

test("the field that is right on held-back mail gains weight", () => {
  const misleadingSubjects = [
    ...copies(4, document(true, "gggggggg", "j")),
    ...copies(30, document(true, "jjjjjjjj", "jjjg")),
  ];
  const good = copies(30, document(false, "gggggggg", "gggj"));
  const branch = trainBranch([...misleadingSubjects, ...good], "unigram", "dynamic");
  expect(branch.subjectWeight).toBeLessThan(0.5);
  expect(branch.heldBackAccuracy).toBe(1);
});

test("the root is the weighted sum of its branches' posteriors, and the bias spares doubtful mail", () => {
  const taught = (junk: string, good: string) => [
    ...copies(10, document(true, junk, junk)),
    ...copies(10, document(false, good, good)),
  ];
  const branches = [
    trainBranch(taught("a", "b"), "unigram", "static"),
    trainBranch(taught("b", "a"), "unigram", "dynamic"),
  ];
  const score = ilmScorer(branches, [document(true, "a", "a"), document(true, "", "z")]);
  expect(score([0.8, 0.2])[0]).toBeCloseTo(Math.log(0.8 / 0.2), 5);
  // An empty subject gives one half; the unseen word is 1.2 times likelier in junk.
  const junkChance = (0.5 + 1.2 / 2.2) / 2;
  expect(score([0, 1])[1]).toBeCloseTo(Math.log(junkChance / (1 - junkChance)), 9);
  expect(score([0, 1], -1)[1]).toBeLessThan(0);
});
