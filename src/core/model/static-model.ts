import type { Kernel } from "./kernel.ts";
import { LanguageModel, type LanguageModelShape } from "./language-model.ts";
import { readSnapshot } from "./snapshot.ts";

/** Its classes come from different servers, so headers would teach it the server. */
export const STATIC_FIELDS = ["subject", "body"] as const;

export const STATIC_SHAPE: LanguageModelShape = {
  branch: "static",
  bucketBits: 15,
  smoothing: { backOff: 200, floor: 10, extraLength: 5 },
};

export interface StaticModel {
  model: LanguageModel;
  /** Tells static models apart; 0 for none. */
  id: number;
}

/** Without bytes the model is empty and scores everything 0. */
export function loadStaticModel(kernel: Kernel, bytes: Uint8Array | undefined): StaticModel {
  const model = new LanguageModel(kernel, STATIC_SHAPE);
  return { model, id: bytes ? readSnapshot(kernel, 0, model.parts, bytes) : 0 };
}
