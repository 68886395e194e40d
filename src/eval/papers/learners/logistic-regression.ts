import { sum } from "d3-array";
import { probabilityOf } from "../../../core/decision/cost.ts";
import { heldOutScores, stratifiedFolds } from "../folds.ts";
import { addScaled, dot, type Scorer, type TrainingSet } from "./examples.ts";
import { minimise, type Objective } from "./lbfgs.ts";

const ITERATIONS = 100;
const MAXENT_PRIOR_VARIANCE = 1;
const CANDIDATE_VARIANCES = [0.01, 0.1, 1, 10, 100, 1000, 10_000];

/** The negative log-likelihood of the true class, without overflow. */
function logLoss(logOdds: number, isJunk: boolean): number {
  const against = isJunk ? -logOdds : logOdds;
  return Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against)));
}

/** The likeliest weights under a Gaussian prior. The intercept comes last and has no prior. */
export function trainLogisticRegression(
  { examples, featureCount }: TrainingSet,
  priorVariance: number,
): Scorer {
  const objective: Objective = (weights, gradient) => {
    let loss = 0;
    for (let feature = 0; feature < featureCount; feature++) {
      const weight = weights[feature] ?? 0;
      loss += (weight * weight) / (2 * priorVariance);
      gradient[feature] = weight / priorVariance;
    }
    let interceptSlope = 0;
    for (const example of examples) {
      const logOdds = dot(example, weights) + (weights[featureCount] ?? 0);
      const error = probabilityOf(logOdds) - Number(example.isJunk);
      loss += logLoss(logOdds, example.isJunk);
      addScaled(gradient, example, error);
      interceptSlope += error;
    }
    gradient[featureCount] = interceptSlope;
    return loss;
  };
  const weights = minimise(objective, featureCount + 1, ITERATIONS);
  return (vector) => dot(vector, weights) + (weights[featureCount] ?? 0);
}

/** With two classes, maximum entropy is logistic regression. */
export function trainMaximumEntropy(training: TrainingSet): Scorer {
  return trainLogisticRegression(training, MAXENT_PRIOR_VARIANCE);
}

/** The variance under which held-out training examples are likeliest, by ten-fold cross-validation. */
export function choosePriorVariance({ examples, featureCount }: TrainingSet): number {
  const folds = stratifiedFolds(examples);
  const losses = CANDIDATE_VARIANCES.map((variance) => {
    const scores = heldOutScores(examples, folds, (kept) =>
      trainLogisticRegression({ examples: kept, featureCount }, variance),
    );
    return sum(examples, ({ isJunk }, position) => logLoss(scores[position] ?? 0, isJunk));
  });
  return CANDIDATE_VARIANCES[losses.indexOf(Math.min(...losses))] ?? MAXENT_PRIOR_VARIANCE;
}

export function trainBayesianRegression(training: TrainingSet): Scorer {
  return trainLogisticRegression(training, choosePriorVariance(training));
}
