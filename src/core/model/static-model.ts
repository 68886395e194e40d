import { FixedWeights } from "./fixed-weights.ts";
import type { Kernel } from "./kernel.ts";
import { LanguageModel, type LanguageModelShape } from "./language-model.ts";
import { type Part, readSnapshot } from "./snapshot.ts";

const STATIC_SHAPE: LanguageModelShape = {
  bucketBits: 15,
  smoothing: { backOff: 200, floor: 10, extraLength: 5 },
};

/** What static-model.bin holds. */
export interface StaticModel {
  words: LanguageModel;
  weights: FixedWeights;
  parts: Part[];
  /** Tells static models apart; 0 for none. */
  id: number;
}

/** Without bytes the model is empty and scores everything 0. */
export function loadStaticModel(kernel: Kernel, bytes?: Uint8Array): StaticModel {
  const words = new LanguageModel(kernel, STATIC_SHAPE);
  const weights = new FixedWeights(kernel);
  const parts = [...words.parts, ...weights.parts];
  return { words, weights, parts, id: bytes ? readSnapshot(kernel, 0, parts, bytes) : 0 };
}
