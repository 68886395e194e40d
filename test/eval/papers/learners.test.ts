import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { featureMerits } from "../../../src/eval/papers/feature-ranking.ts";
import { trainAdaBoost } from "../../../src/eval/papers/learners/adaboost.ts";
import { minimise } from "../../../src/eval/papers/learners/lbfgs.ts";
import {
  choosePriorVariance,
  logisticTrainer,
} from "../../../src/eval/papers/learners/logistic-regression.ts";
import { trainBernoulliBayes, trainMultinomialBayes } from "../../../src/eval/papers/learners/naive-bayes.ts";
import { trainNearestNeighbour } from "../../../src/eval/papers/learners/nearest-neighbour.ts";
import { trainSvm } from "../../../src/eval/papers/learners/svm.ts";
import { PROBES, randomBits, SMALL_SET, trainingSet, vector } from "./small-set.ts";

const near = (values: number[], digits: number) => values.map((value) => expect.closeTo(value, digits));
const NOISY_SET = trainingSet(randomBits(70, 12, 0.5, 1), randomBits(90, 12, 0.3, 2));

describe("naive Bayes", () => {
  test("Bernoulli agrees with scikit-learn", () => {
    expect(PROBES.map(trainBernoulliBayes(SMALL_SET))).toEqual(
      near([3.183637, -2.841098, 0.909222, -0.34354], 5),
    );
  });

  test("multinomial gives the odds of Manning, Raghavan and Schütze's example 13.1", () => {
    const counts = (...values: number[]) => ({ ...vector("111111"), values: Float64Array.from(values) });
    const examples = [
      { ...counts(2, 1, 0, 0, 0, 0), isJunk: true },
      { ...counts(2, 0, 1, 0, 0, 0), isJunk: true },
      { ...counts(1, 0, 0, 1, 0, 0), isJunk: true },
      { ...counts(1, 0, 0, 0, 1, 1), isJunk: false },
    ];
    const logOdds = trainMultinomialBayes({ examples, featureCount: 6 })(counts(3, 0, 0, 0, 1, 1));
    expect(Math.exp(logOdds)).toBeCloseTo(
      ((3 / 4) * (3 / 7) ** 3 * (1 / 14) ** 2) / ((1 / 4) * (2 / 9) ** 5),
      8,
    );
  });
});

describe("logistic regression", () => {
  test("L-BFGS finds the bottom of a narrow valley in few steps", () => {
    const point = minimise(
      ([x, y], gradient) => {
        gradient.set([2 * (x - 3) + 200 * (x + y), 200 * (x + y)]);
        return (x - 3) ** 2 + 100 * (x + y) ** 2;
      },
      new Float64Array(2),
      20,
      1e-4,
    );
    expect([...point]).toEqual(near([3, -3], 3));
  });

  test("maximum entropy agrees with scikit-learn at C = 1", () => {
    expect(PROBES.map(logisticTrainer()(SMALL_SET, 1))).toEqual(
      near([1.31802, -1.38441, 0.43157, -0.19048], 3),
    );
  });

  test("a prior variance of 10 agrees with scikit-learn at C = 10, wherever the search starts", () => {
    const train = logisticTrainer();
    train(trainingSet(["01"], ["10"]), 1);
    expect(PROBES.map(train(SMALL_SET, 10))).toEqual(near([3.76073, -4.08044, 2.07486, -0.57106], 3));
  });

  test("cross-validation widens the prior for clean data and narrows it for noise", () => {
    expect(choosePriorVariance(trainingSet(Array(20).fill("10"), Array(20).fill("01")))).toBe(10_000);
    const noise = trainingSet(randomBits(60, 30, 0.5, 3), randomBits(60, 30, 0.5, 4));
    expect(choosePriorVariance(noise)).toBeLessThanOrEqual(0.1);
  });
});

describe("SVM", () => {
  test("puts two separable points on the margins", () => {
    const score = trainSvm(trainingSet(["10"], ["01"]), 100);
    expect(["10", "01", "11"].map(vector).map(score)).toEqual(near([1, -1, 0], 1));
  });

  test("agrees with scikit-learn's LinearSVC, at C = 1 and at the default", () => {
    expect(PROBES.map(trainSvm(SMALL_SET, 1))).toEqual(near([1.2456, -1.3772, 0.3772, -0.2632], 1));
    expect(PROBES.map(trainSvm(SMALL_SET))).toEqual(near([1, -1, 0.3707, -0.2586], 1));
  });
});

describe("AdaBoost", () => {
  test("its first stump votes half the smoothed log-odds of each side", () => {
    // Feature 0 is in 4 junk and 1 good message, and missing from 2 junk and 6 good.
    const score = trainAdaBoost(SMALL_SET, 1);
    expect(["10000", "00000"].map(vector).map(score)).toEqual(
      near([Math.log(5 / 2) / 2, Math.log(3 / 7) / 2], 9),
    );
  });

  test.each([
    ["noisy", NOISY_SET],
    [
      "separable",
      trainingSet(
        randomBits(70, 5, 0.5, 1).map((bits) => `${bits}1`),
        randomBits(90, 5, 0.3, 2).map((bits) => `${bits}0`),
      ),
    ],
  ])(
    "on %s data, agrees with the textbook loop that reweighs every message in every round",
    (_, training) => {
      const { examples, featureCount } = training;
      const scores = examples.map(() => 0);
      for (let round = 0; round < 25; round++) {
        const weights = examples.map(({ isJunk }, at) => Math.exp(isJunk ? -scores[at] : scores[at]));
        const mass = (feature: number, has: boolean, junk: boolean) =>
          sum(examples, ({ indices, isJunk }, at) =>
            indices.includes(feature) === has && isJunk === junk ? weights[at] : 0,
          ) / sum(weights);
        const losses = Array.from({ length: featureCount }, (_, feature) =>
          sum([true, false], (has) => Math.sqrt(mass(feature, has, true) * mass(feature, has, false))),
        );
        const best = losses.indexOf(Math.min(...losses));
        examples.forEach(({ indices }, at) => {
          const smoothed = (junk: boolean) => mass(best, indices.includes(best), junk) + 1 / examples.length;
          scores[at] += Math.log(smoothed(true) / smoothed(false)) / 2;
        });
      }
      expect(examples.map(trainAdaBoost(training, 25))).toEqual(near(scores, 4));
    },
  );
});

describe("1-NN", () => {
  test("one telling feature outweighs two that tell less", () => {
    // 111 differs from the good 011 in feature 0 (1 bit), and from the junk 100 in the others (0.62 bits).
    const score = trainNearestNeighbour(trainingSet(["100", "100"], ["011", "000"]), [3]);
    expect(score(vector("111"))).toEqual([2]);
  });

  test("agrees at every size with measuring the distance to each neighbour", () => {
    const gains = featureMerits(NOISY_SET, "IG");
    const sizes = [3, 7, 12];
    const score = trainNearestNeighbour(NOISY_SET, sizes);
    for (const probe of randomBits(30, 12, 0.4, 5).map(vector)) {
      const votes = sizes.map((size) => {
        const distances = NOISY_SET.examples.map(({ indices }) =>
          sum(gains.slice(0, size), (gain, at) =>
            indices.includes(at) === probe.indices.includes(at) ? 0 : gain,
          ),
        );
        const nearest = NOISY_SET.examples.filter((_, at) => distances[at] < Math.min(...distances) + 1e-9);
        return sum(nearest, ({ isJunk }) => (isJunk ? 1 : -1));
      });
      expect(score(probe)).toEqual(votes);
    }
  });
});
