import { expect, test } from "vitest";
import { measure } from "../../src/eval/metrics.ts";

const OUTCOMES = [
  { label: "good", logOdds: -1, verdict: "good" },
  { label: "good", logOdds: 3, verdict: "junk" },
  { label: "junk", logOdds: 1, verdict: "unsure" },
  { label: "junk", logOdds: 3, verdict: "junk" },
  { label: "junk", logOdds: 5, verdict: "junk" },
] as const;

test("a tie counts half, and unsure junk is a miss", () => {
  expect(measure(OUTCOMES, 9)).toEqual({
    good: 2,
    junk: 3,
    oneMinusAuc: 1.5 / 6,
    falsePositives: 1,
    misses: 1,
    unsure: 1,
    tcr: 0.3,
  });
});

test("one class has no AUC", () => {
  expect(measure(OUTCOMES.slice(0, 2), 9)).toMatchObject({
    oneMinusAuc: Number.NaN,
    tcr: Number.NaN,
    falsePositives: 1,
  });
});
