export interface SparseVector {
  /** The features present, ascending. */
  indices: Int32Array;
  /** Left out for binary features. */
  values?: Float64Array;
}

export interface Example extends SparseVector {
  isJunk: boolean;
}

export interface TrainingSet {
  examples: Example[];
  featureCount: number;
}

/** Higher means likelier junk. Zero is the boundary when both errors cost the same. */
export type Scorer = (vector: SparseVector) => number;

export function dot({ indices, values }: SparseVector, weights: Float64Array): number {
  let sum = 0;
  if (values)
    for (let at = 0; at < indices.length; at++) sum += (weights[indices[at] ?? 0] ?? 0) * (values[at] ?? 0);
  else for (let at = 0; at < indices.length; at++) sum += weights[indices[at] ?? 0] ?? 0;
  return sum;
}

export function addScaled(target: Float64Array, { indices, values }: SparseVector, scale: number): void {
  for (let at = 0; at < indices.length; at++) {
    const feature = indices[at] ?? 0;
    target[feature] = (target[feature] ?? 0) + (values ? scale * (values[at] ?? 0) : scale);
  }
}

export function squaredLength({ indices, values }: SparseVector): number {
  return values ? values.reduce((sum, value) => sum + value * value, 0) : indices.length;
}

/** How many of the vector's features come before this one. */
export function rankAmong({ indices }: SparseVector, feature: number): number {
  let [low, high] = [0, indices.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((indices[middle] ?? 0) < feature) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function firstFeatures(binary: Example, count: number): Example {
  return { isJunk: binary.isJunk, indices: binary.indices.subarray(0, rankAmong(binary, count)) };
}

export interface ClassTotals {
  messages: number;
  /** Each feature's sum over the class: for binary features, the messages that have it. */
  features: Float64Array;
}

export function classTotals({ examples, featureCount }: TrainingSet): Record<"good" | "junk", ClassTotals> {
  const good = { messages: 0, features: new Float64Array(featureCount) };
  const junk = { messages: 0, features: new Float64Array(featureCount) };
  for (const example of examples) {
    const totals = example.isJunk ? junk : good;
    totals.messages++;
    addScaled(totals.features, example, 1);
  }
  return { good, junk };
}
