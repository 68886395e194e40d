import { rollups } from "d3-array";
import {
  classTotals,
  type Example,
  type Scorer,
  squaredLength,
  type TrainingSet,
} from "../learners/examples.ts";
import { trainBayesianRegression } from "../learners/logistic-regression.ts";
import { trainMultinomialBayes } from "../learners/naive-bayes.ts";
import { trainSvm } from "../learners/svm.ts";
import { Vocabulary } from "../vocabulary.ts";
import type { Document } from "./ilm.ts";

export const BASELINES = ["MNB", "SVM", "BLR"] as const;
export type Baseline = (typeof BASELINES)[number];

type Counted = Required<Example>;

const SVM_SLACK_COST = 1;

function taggedWords({ subject, body }: Document): string[] {
  return [...subject.map((word) => `subject:${word}`), ...body];
}

function countWords(document: Document, vocabulary: Vocabulary): Counted {
  const known = taggedWords(document)
    .flatMap((word) => vocabulary.find(word) ?? [])
    .sort((a, b) => a - b);
  const counts = rollups(
    known,
    (occurrences) => occurrences.length,
    (feature) => feature,
  );
  return {
    isJunk: document.isJunk,
    indices: Int32Array.from(counts, ([feature]) => feature),
    values: Float64Array.from(counts, ([, count]) => count),
  };
}

/** Returns a function that turns word counts into a tf·idf vector of length one, with tf on a log scale. */
function tfIdfWeighting({ examples, featureCount }: TrainingSet): (counted: Counted) => Counted {
  const { good, junk } = classTotals({
    examples: examples.map(({ isJunk, indices }) => ({ isJunk, indices })),
    featureCount,
  });
  const rarities = good.features.map((count, feature) =>
    Math.log(examples.length / (count + (junk.features[feature] ?? 0))),
  );
  return ({ isJunk, indices, values: counts }) => {
    const values = counts.map((count, at) => (1 + Math.log(count)) * (rarities[indices[at] ?? 0] ?? 0));
    const length = Math.sqrt(squaredLength({ indices, values })) || 1;
    return { isJunk, indices, values: values.map((value) => value / length) };
  };
}

/** The study's three baselines, on a bag of words in which the subject's are kept apart. */
export function trainBaselines(documents: Document[]): Record<Baseline, (document: Document) => number> {
  const vocabulary = new Vocabulary();
  for (const word of documents.flatMap(taggedWords)) vocabulary.add(word);
  const counts = {
    examples: documents.map((document) => countWords(document, vocabulary)),
    featureCount: vocabulary.size,
  };
  const weigh = tfIdfWeighting(counts);
  const weighted = { ...counts, examples: counts.examples.map(weigh) };
  const onWeights =
    (score: Scorer) =>
    (document: Document): number =>
      score(weigh(countWords(document, vocabulary)));
  const bayes = trainMultinomialBayes(counts);
  return {
    MNB: (document) => bayes(countWords(document, vocabulary)),
    SVM: onWeights(trainSvm(weighted, SVM_SLACK_COST)),
    BLR: onWeights(trainBayesianRegression(weighted)),
  };
}
