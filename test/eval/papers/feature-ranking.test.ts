import { expect, test } from "vitest";
import { FEATURE_SIZES, featureMerits, selectFeatures } from "../../../src/eval/papers/feature-ranking.ts";
import { SMALL_SET, trainingSet, vector } from "./small-set.ts";

test.each([
  ["DF", [5, 5, 6, 8, 6]],
  ["IG", [0.21881, 0.21881, 0.00368, 0.21881, 0.04139]],
  ["CHI", [3.74524, 3.74524, 0.06633, 3.74524, 0.73696]],
] as const)("%s agrees with the reference", (ranking, merits) => {
  expect([...featureMerits(SMALL_SET, ranking)]).toEqual(merits.map((merit) => expect.closeTo(merit, 4)));
});

test("selection numbers features by rank, and drops those that training never saw", () => {
  const training = trainingSet(["1010", "1010"], ["1000", "1100"]);
  const selected = (ranking, count, bits) => [
    ...selectFeatures(training, ranking, count)({ ...vector(bits), isJunk: true }).indices,
  ];
  expect(selected("IG", 4, "0011")).toEqual([0]);
  expect(selected("DF", 4, "0011")).toEqual([1]);
  expect(selected("IG", 2, "1110")).toEqual([0, 1]);
});

test("there are 24 sizes", () => {
  expect(FEATURE_SIZES).toHaveLength(24);
});
