import { mean } from "d3-array";
import { seededShuffler } from "../folds.ts";
import { addScaled, dot, type Scorer, squaredLength, type TrainingSet } from "./examples.ts";

const MAX_PASSES = 1000;
/** Converged once no example's margin is further than this from what optimality demands. */
const MARGIN_TOLERANCE = 0.02;

/**
 * A linear SVM with hinge loss, by dual coordinate descent with shrinking (Hsieh and others, 2008).
 * The bias is the weight of a constant feature as long as a typical example.
 * `slackCost` is C; by default it is the inverse of the mean squared length, which makes scale irrelevant.
 */
export function trainSvm({ examples, featureCount }: TrainingSet, slackCost?: number): Scorer {
  const typicalSquare = mean(examples, squaredLength) || 1;
  const cap = slackCost ?? 1 / typicalSquare;
  const duals = examples.map((example) => ({
    example,
    sign: example.isJunk ? 1 : -1,
    curvature: squaredLength(example) + typicalSquare,
    alpha: 0,
  }));
  const weights = new Float64Array(featureCount);
  const shuffle = seededShuffler();
  let bias = 0;
  let active = duals;
  let lastViolation = Number.POSITIVE_INFINITY;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const sawAll = active.length === duals.length;
    const unsettled: typeof duals = [];
    let violation = 0;
    for (const dual of shuffle(active)) {
      const slope = dual.sign * (dot(dual.example, weights) + bias) - 1;
      const isPinned = dual.alpha === (slope > 0 ? 0 : cap);
      if (!isPinned || Math.abs(slope) <= lastViolation) unsettled.push(dual);
      if (isPinned) continue;
      violation = Math.max(violation, Math.abs(slope));
      const alpha = Math.min(Math.max(dual.alpha - slope / dual.curvature, 0), cap);
      const change = (alpha - dual.alpha) * dual.sign;
      addScaled(weights, dual.example, change);
      bias += change * typicalSquare;
      dual.alpha = alpha;
    }
    const isConverged = violation < MARGIN_TOLERANCE;
    if (isConverged && sawAll) break;
    active = isConverged ? duals : unsettled;
    lastViolation = violation;
  }
  return (vector) => dot(vector, weights) + bias;
}
