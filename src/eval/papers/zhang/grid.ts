import { type Ranking, selectFeatures } from "../feature-ranking.ts";
import { heldOutScores } from "../folds.ts";
import { trainAdaBoost } from "../learners/adaboost.ts";
import { type Example, firstFeatures, type Scorer, type TrainingSet } from "../learners/examples.ts";
import { logisticTrainer } from "../learners/logistic-regression.ts";
import { trainBernoulliBayes } from "../learners/naive-bayes.ts";
import { trainNearestNeighbour } from "../learners/nearest-neighbour.ts";
import { trainSvm } from "../learners/svm.ts";

export const LEARNERS = ["Naive Bayes", "1-NN", "Maximum entropy", "SVM", "Boosting"] as const;
export type Learner = (typeof LEARNERS)[number];

const MAXENT_PRIOR_VARIANCE = 1;

/** Learns from features numbered by rank. Its scorer gives one score for each size of feature set. */
type SizedTrainer = (training: TrainingSet, sizes: number[]) => (example: Example) => number[];

function atEachSize(train: (training: TrainingSet) => Scorer): SizedTrainer {
  return ({ examples }, sizes) => {
    const models = sizes.map((size) => ({
      size,
      score: train({ examples: examples.map((example) => firstFeatures(example, size)), featureCount: size }),
    }));
    return (example) => models.map(({ size, score }) => score(firstFeatures(example, size)));
  };
}

const TRAINERS: Record<Learner, SizedTrainer> = {
  "Naive Bayes": atEachSize(trainBernoulliBayes),
  "1-NN": trainNearestNeighbour,
  // With two classes, maximum entropy is logistic regression.
  "Maximum entropy": (training, sizes) => {
    const train = logisticTrainer();
    return atEachSize((selected) => train(selected, MAXENT_PRIOR_VARIANCE))(training, sizes);
  },
  SVM: atEachSize(trainSvm),
  Boosting: atEachSize(trainAdaBoost),
};

export interface GridPlan {
  ranking: Ranking;
  learners: readonly Learner[];
  /** Ascending. */
  sizes: number[];
}

export interface GridCell {
  learner: Learner;
  size: number;
  /** Each message's score from the fold that held it out. */
  scores: number[];
}

/** Cross-validates every learner at every size. Features are ranked afresh inside each fold. */
export function crossValidateGrid(
  { examples, featureCount }: TrainingSet,
  folds: number[],
  { ranking, learners, sizes }: GridPlan,
  onFold: () => void,
): GridCell[] {
  const largest = Math.max(...sizes);
  const rows = heldOutScores(examples, folds, (kept) => {
    const select = selectFeatures({ examples: kept, featureCount }, ranking, largest);
    const training = { examples: kept.map(select), featureCount: largest };
    const scorers = learners.map((learner) => TRAINERS[learner](training, sizes));
    onFold();
    return (example) => {
      const selected = select(example);
      return scorers.flatMap((score) => score(selected));
    };
  });
  return learners
    .flatMap((learner) => sizes.map((size) => ({ learner, size })))
    .map((cell, column) => ({ ...cell, scores: rows.map((row) => row[column] ?? 0) }));
}
