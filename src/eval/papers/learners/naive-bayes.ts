import { sum } from "d3-array";
import { type ClassTotals, classTotals, dot, type Scorer, type TrainingSet } from "./examples.ts";

/** Log-odds from the features that a message has and those that it lacks, with Laplace's prior. */
export function trainBernoulliBayes(training: TrainingSet): Scorer {
  const { good, junk } = classTotals(training);
  const chance = (totals: ClassTotals, feature: number): number =>
    ((totals.features[feature] ?? 0) + 1) / (totals.messages + 2);
  const weights = new Float64Array(training.featureCount);
  let logOddsOfEmpty = Math.log(junk.messages / good.messages);
  for (let feature = 0; feature < weights.length; feature++) {
    const [inJunk, inGood] = [chance(junk, feature), chance(good, feature)];
    const absent = Math.log((1 - inJunk) / (1 - inGood));
    logOddsOfEmpty += absent;
    weights[feature] = Math.log(inJunk / inGood) - absent;
  }
  return (vector) => logOddsOfEmpty + dot(vector, weights);
}

/** Log-odds from word counts, with add-one smoothing. */
export function trainMultinomialBayes(training: TrainingSet): Scorer {
  const { good, junk } = classTotals(training);
  const logChances = ({ features }: ClassTotals): Float64Array => {
    const total = sum(features) + features.length;
    return features.map((count) => Math.log((count + 1) / total));
  };
  const [inJunk, inGood] = [logChances(junk), logChances(good)];
  const prior = Math.log(junk.messages / good.messages);
  return (vector) => prior + dot(vector, inJunk) - dot(vector, inGood);
}
