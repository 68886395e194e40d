import { least } from "d3-array";
import { countErrors, type Errors, type Labelled, loss } from "./measures.ts";

export interface Scored extends Labelled {
  score: number;
}

/** The errors when everything above the threshold counts as junk. */
export interface OperatingPoint extends Errors {
  threshold: number;
}

/** The ROC curve, from flagging nothing to flagging all. Thresholds lie midway between neighbouring scores. */
export function operatingPoints(messages: readonly Scored[]): OperatingPoint[] {
  const descending = messages.toSorted((a, b) => b.score - a.score);
  let { good, junk, falsePositives, misses } = countErrors(messages, () => false);
  const points = [{ good, junk, falsePositives, misses, threshold: Number.POSITIVE_INFINITY }];
  descending.forEach(({ isJunk, score }, rank) => {
    if (isJunk) misses--;
    else falsePositives++;
    const below = descending[rank + 1]?.score ?? Number.NEGATIVE_INFINITY;
    if (below < score) points.push({ good, junk, falsePositives, misses, threshold: (score + below) / 2 });
  });
  return points;
}

/** Of equally cheap thresholds, the highest. */
export function cheapestThreshold(points: OperatingPoint[], falsePositiveCost: number): number {
  return least(points, (point) => loss(point, falsePositiveCost))?.threshold ?? Number.POSITIVE_INFINITY;
}
