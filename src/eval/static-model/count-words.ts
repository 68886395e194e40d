import type { LanguageModel } from "../../core/model/language-model.ts";
import { type Examples, TEXT_FIELDS } from "./examples.ts";

/** Today's household mail is scarce in the corpora. Its good mail is what users lose, and its junk what they get. */
const SOURCE_WEIGHTS: Record<string, number> = {
  parcels: 8,
  receipts: 8,
  notices: 8,
  transactional: 8,
  newsletters: 8,
  "hard-ham-1": 4,
  advocacy: 2,
  "cwl-a": 2,
  cwl: 2,
  "cwl-b": 4,
  nazario: 4,
  investment: 4,
  glitchy: 4,
};

/** Teaches the static language model: each different pair of a field, and its first word. */
export function countWords(model: LanguageModel, { examples, vocabulary }: Examples): void {
  for (const { label, source, tokens } of examples) {
    const weight = SOURCE_WEIGHTS[source] ?? 1;
    for (const field of TEXT_FIELDS) {
      for (const [index, { pairKey }] of tokens[field].entries()) {
        if (!pairKey) continue;
        model.addToTotal(field, label, weight);
        for (const key of [tokens[field].at(index - 1)?.wordKey ?? 0, pairKey])
          if (vocabulary.has(key)) model.counts.add(key, label, weight);
      }
    }
  }
}
