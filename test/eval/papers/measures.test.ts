import { expect, test } from "vitest";
import {
  countErrors,
  f1,
  goodRecall,
  junkPrecision,
  junkRecall,
  totalCostRatio,
  weightedAccuracy,
} from "../../../src/eval/papers/measures.ts";
import { cheapestThreshold, operatingPoints } from "../../../src/eval/papers/operating-points.ts";

const scored = (junk: number[], good: number[]) => [
  ...junk.map((score) => ({ isJunk: true, score })),
  ...good.map((score) => ({ isJunk: false, score })),
];

test("the measures of a worked example", () => {
  const errors = { good: 100, junk: 50, falsePositives: 2, misses: 12 };
  expect([junkPrecision(errors), junkRecall(errors), goodRecall(errors)]).toEqual([38 / 40, 38 / 50, 0.98]);
  expect(f1(errors)).toBeCloseTo((2 * 0.95 * 0.76) / (0.95 + 0.76), 9);
  expect(weightedAccuracy(errors, 9)).toBeCloseTo((9 * 98 + 38) / (9 * 100 + 50), 9);
  expect(totalCostRatio(errors, 9)).toBe(50 / 30);
});

test("errors are counted by kind", () => {
  const messages = scored([1, -1, -1], [1, -1]);
  expect(countErrors(messages, (at) => messages[at].score > 0)).toEqual({
    good: 2,
    junk: 3,
    falsePositives: 1,
    misses: 2,
  });
});

test("the ROC curve cannot part tied scores", () => {
  const points = operatingPoints(scored([3, 1], [1, 0]));
  expect(points.map(({ threshold, falsePositives, misses }) => [threshold, falsePositives, misses])).toEqual([
    [Infinity, 0, 2],
    [2, 0, 1],
    [0.5, 1, 0],
    [-Infinity, 2, 0],
  ]);
});

test("a dearer false positive raises the cheapest threshold", () => {
  const points = operatingPoints(scored([6, 3, 2], [4, 0]));
  expect([1, 9].map((cost) => cheapestThreshold(points, cost))).toEqual([1, 5]);
});
