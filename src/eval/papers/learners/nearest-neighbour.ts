import { featureMerits } from "../feature-ranking.ts";
import { dot, firstFeatures, rankAmong, type SparseVector, type TrainingSet } from "./examples.ts";

/** Distances closer than this differ only by rounding. */
const SAME_DISTANCE = 1e-9;

/** The inverted index: for each feature, the positions of the examples that have it. */
function holdersByFeature({ examples, featureCount }: TrainingSet): Int32Array[] {
  const holders = Array.from({ length: featureCount }, (): number[] => []);
  examples.forEach(({ indices }, position) => {
    for (const feature of indices) holders[feature]?.push(position);
  });
  return holders.map((positions) => Int32Array.from(positions));
}

/**
 * 1-NN, where the distance is the information gain of the features that only one of two messages has.
 * The scorer gives, for each ascending size, junk minus good among the nearest on the first `size` features.
 * Each size carries on from the overlaps of the one before.
 */
export function trainNearestNeighbour(
  training: TrainingSet,
  sizes: number[],
): (vector: SparseVector) => number[] {
  const { examples } = training;
  const gains = featureMerits(training, "IG");
  const holders = holdersByFeature(training);
  const signs = Int8Array.from(examples, ({ isJunk }) => (isJunk ? 1 : -1));
  const stages = sizes.map((size) => ({
    size,
    ownGains: Float64Array.from(examples, (example) => dot(firstFeatures(example, size), gains)),
  }));
  const overlaps = new Float64Array(examples.length);

  function addOverlap(feature: number): void {
    const gain = gains[feature] ?? 0;
    const positions = holders[feature] ?? new Int32Array();
    for (let at = 0; at < positions.length; at++) {
      const position = positions[at] ?? 0;
      overlaps[position] = (overlaps[position] ?? 0) + gain;
    }
  }

  function voteOfNearest(ownGains: Float64Array): number {
    let least = Number.POSITIVE_INFINITY;
    let votes = 0;
    for (let position = 0; position < overlaps.length; position++) {
      // The scored message's own gain is the same for every neighbour, so it is left out.
      const distance = (ownGains[position] ?? 0) - 2 * (overlaps[position] ?? 0);
      if (distance > least + SAME_DISTANCE) continue;
      if (distance < least - SAME_DISTANCE) [least, votes] = [distance, 0];
      votes += signs[position] ?? 0;
    }
    return votes;
  }

  return (vector) => {
    overlaps.fill(0);
    let done = 0;
    return stages.map(({ size, ownGains }) => {
      for (const end = rankAmong(vector, size); done < end; done++) addOverlap(vector.indices[done] ?? 0);
      return voteOfNearest(ownGains);
    });
  };
}
