import type { Verdict } from "../core/decision/decide.ts";
import type { Label } from "../core/lesson.ts";

export interface Outcome {
  label: Label;
  /** Any score that is higher for junk. */
  logOdds: number;
  verdict: Verdict;
}

export interface Metrics {
  good: number;
  junk: number;
  /** The share of pairs of a good and a junk message that are ranked wrongly. NaN without both classes. */
  oneMinusAuc: number;
  falsePositives: number;
  /** Junk that was not moved, whether good or unsure. */
  misses: number;
  unsure: number;
  /** Total cost ratio: under 1 is worse than no filter. NaN without junk. */
  tcr: number;
}

/** A tie counts as half. */
export function oneMinusAuc(outcomes: readonly Pick<Outcome, "label" | "logOdds">[]): number {
  const byScore = new Map<number, Record<Label, number>>();
  for (const { label, logOdds } of outcomes) {
    const tied = byScore.get(logOdds) ?? { good: 0, junk: 0 };
    tied[label]++;
    byScore.set(logOdds, tied);
  }
  let junkBelow = 0;
  let wrongPairs = 0;
  for (const [, { good, junk }] of [...byScore].sort(([a], [b]) => a - b)) {
    wrongPairs += good * (junkBelow + junk / 2);
    junkBelow += junk;
  }
  return wrongPairs / (junkBelow * (outcomes.length - junkBelow));
}

export function measure(outcomes: readonly Outcome[], falsePositiveCost: number): Metrics {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const junk = count(({ label }) => label === "junk");
  const falsePositives = count(({ label, verdict }) => label === "good" && verdict === "junk");
  const misses = count(({ label, verdict }) => label === "junk" && verdict !== "junk");
  return {
    good: outcomes.length - junk,
    junk,
    oneMinusAuc: oneMinusAuc(outcomes),
    falsePositives,
    misses,
    unsure: count(({ verdict }) => verdict === "unsure"),
    tcr: junk === 0 ? Number.NaN : junk / (falsePositiveCost * falsePositives + misses),
  };
}

export function formatPercent(share: number): string {
  return Number.isNaN(share) ? "n/a" : `${Number((100 * share).toPrecision(3))}%`;
}

export function formatRatio(ratio: number): string {
  if (Number.isNaN(ratio)) return "n/a";
  return Number.isFinite(ratio) ? ratio.toFixed(2) : "no errors";
}

export function formatMetrics(metrics: Metrics, falsePositiveCost: number): string {
  return [
    ["Messages", `${metrics.good} good, ${metrics.junk} junk`],
    ["1-AUC", formatPercent(metrics.oneMinusAuc)],
    ["False positives", metrics.falsePositives],
    ["Misses", metrics.misses],
    ["Unsure", metrics.unsure],
    [`TCR${falsePositiveCost}`, formatRatio(metrics.tcr)],
  ]
    .map(([name, value]) => `${`${name}:`.padEnd(17)}${value}`)
    .join("\n");
}
