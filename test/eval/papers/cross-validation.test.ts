import { mean, range, rollups } from "d3-array";
import { expect, test } from "vitest";
import { heldOutScores, stratifiedFolds } from "../../../src/eval/papers/folds.ts";
import { binaryFeatures } from "../../../src/eval/papers/zhang/features.ts";
import { crossValidateGrid, LEARNERS } from "../../../src/eval/papers/zhang/grid.ts";
import { crossValidatedThresholds } from "../../../src/eval/papers/zhang/thresholds.ts";
import { winTieLoss } from "../../../src/eval/papers/zhang/win-tie-loss.ts";
import { randomBits, trainingSet } from "./small-set.ts";

function accuracies(training: ReturnType<typeof trainingSet>) {
  const plan = { ranking: "IG" as const, learners: LEARNERS, sizes: [20] };
  return crossValidateGrid(training, stratifiedFolds(training.examples), plan, () => {}).map(({ scores }) =>
    mean(scores, (score, at) => Number(score > 0 === training.examples[at].isJunk)),
  );
}

test("every fold gets the same share of each class", () => {
  const messages = range(100).map((position) => ({ isJunk: position < 30 }));
  const folds = stratifiedFolds(messages);
  const shares = rollups(
    range(100),
    (members) => [members.length, members.filter((at) => at < 30).length],
    (at) => folds[at],
  );
  expect(shares.map(([, share]) => share)).toEqual(Array(10).fill([10, 3]));
});

test("a message is scored by a model that saw only the other folds", () => {
  expect(heldOutScores([..."abcd"], [1, 2, 1, 3], (kept) => () => kept.join(""))).toEqual([
    "bd",
    "acd",
    "bd",
    "abc",
  ]);
});

test("every learner finds a signal, and none finds one in noise, as it would if selection saw the test fold", () => {
  const [junk, good] = [randomBits(50, 1500, 0.5, 1), randomBits(50, 1500, 0.5, 2)];
  expect(Math.max(...accuracies(trainingSet(junk, good)))).toBeLessThan(0.65);
  const marked = trainingSet(
    junk.map((bits) => `${bits}111`),
    good.map((bits) => `${bits}000`),
  );
  expect(Math.min(...accuracies(marked))).toBeGreaterThan(0.95);
});

test("a fold's threshold ignores that fold's own scores", () => {
  const rule = crossValidatedThresholds([
    { fold: 0, isJunk: true, score: 10 },
    { fold: 0, isJunk: false, score: 8 },
    { fold: 1, isJunk: true, score: 4 },
    { fold: 1, isJunk: false, score: 0 },
  ]);
  expect([rule(9, 0), rule(9, 1)]).toEqual([2, 9]);
});

test("contests are settled as SciPy's paired t-test settles them", () => {
  const rival = [2, 2, 1, 3, 2, 2, 3, 1, 1, 2];
  const better = [1, 2, 0, 3, 1, 2, 2, 0, 1, 2]; // p = 0.007
  const hardlyBetter = [1, 2, 0, 3, 1, 2, 2, 0, 1, 4]; // p = 0.17
  const alwaysWorse = rival.map((loss) => loss + 1);
  const contests = [better, hardlyBetter, rival, alwaysWorse].map((ours): [number[], number[]] => [
    ours,
    rival,
  ]);
  expect(winTieLoss(contests)).toEqual({ wins: 1, ties: 2, losses: 1 });
});

test("features are binary, tagged with their field, and include pairs of Chinese characters", () => {
  const messages = [{ isJunk: true, fields: { sender: "shop", subject: "Free", body: "free FREE 发票" } }];
  const counts = (["header", "body", "both"] as const).map(
    (part) => binaryFeatures(messages, part).examples[0].indices.length,
  );
  expect(counts).toEqual([1, 5, 6]);
});
