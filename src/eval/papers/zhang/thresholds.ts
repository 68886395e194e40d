import { junkThresholdLogOdds } from "../../../core/decision/cost.ts";
import { cheapestThreshold, operatingPoints, type Scored } from "../operating-points.ts";
import type { Learner } from "./grid.ts";

export const COSTS = [1, 9, 999] as const;
export type Cost = (typeof COSTS)[number];

export type ThresholdRule = (cost: Cost, fold: number) => number;

type Published = Partial<Record<Learner, Record<Cost, number>>>;

function published(svm9: number, svm999: number, boosting9: number, boosting999: number): Published {
  return { SVM: { 1: 0, 9: svm9, 999: svm999 }, Boosting: { 1: 0, 9: boosting9, 999: boosting999 } };
}

/** From Zhang, Zhu and Yao (2004). Those of Chinese are for their corpus ZH1. */
export const PUBLISHED_THRESHOLDS: Record<string, Published> = {
  PU1: published(0.45, 1.33, 3.6, 8.1),
  "Ling-Spam": published(0.21, 0.41, 2.4, 7.9),
  SpamAssassin: published(0.48, 1.38, 1.95, 6.82),
  Chinese: published(0.36, 1.15, 3, 9.24),
};

/** A fold's threshold is the cheapest on the held-out scores of the other folds, never on its own. */
export function crossValidatedThresholds(messages: (Scored & { fold: number })[]): ThresholdRule {
  const descending = messages.toSorted((a, b) => b.score - a.score);
  const folds = new Set(messages.map(({ fold }) => fold));
  const curves = new Map(
    Array.from(folds, (fold) => [fold, operatingPoints(descending.filter((other) => other.fold !== fold))]),
  );
  return (cost, fold) => cheapestThreshold(curves.get(fold) ?? [], cost);
}

export function thresholdRule(learner: Learner, messages: (Scored & { fold: number })[]): ThresholdRule {
  if (learner === "SVM" || learner === "Boosting") return crossValidatedThresholds(messages);
  return learner === "1-NN" ? () => 0 : junkThresholdLogOdds;
}
