import { probabilityOf } from "../decision/cost.ts";
import type { Label } from "../lesson.ts";
import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import type { MailTokens } from "../mail/tokens.ts";
import type { Address, Kernel } from "./kernel.ts";
import { arrayPart, type Part } from "./snapshot.ts";

export const MAXENT = {
  slotBits: 18,
  rate: 0.3,
  damping: 1e-3,
  wordLength: 1,
  gramLength: 1,
  maxGramBytes: 3000,
  fieldLength: {
    subject: 0.5,
    body: 1,
    hidden: 0.2,
    sender: 0.5,
    route: 0.5,
    headers: 0.5,
    shape: 0.5,
    links: 0.4,
    html: 0.4,
    agreement: 0.3,
  },
};
const FEATURE_BYTES = 12;
const MAX_FEATURES = 1 << 16;

/** Online logistic regression on hashed words, pairs and byte 4-grams. */
export class Maxent {
  readonly parts: Part[];
  readonly #kernel: Kernel;
  readonly #slots: Address;
  readonly #features: Address;
  #featuresEnd: Address;
  #logOdds = 0;

  constructor(kernel: Kernel) {
    const slots = kernel.allocate(Float32Array, 2 << MAXENT.slotBits);
    this.#kernel = kernel;
    this.#slots = slots.byteOffset;
    this.#features = kernel.allocate(Uint8Array, MAX_FEATURES * FEATURE_BYTES).byteOffset;
    this.#featuresEnd = this.#features;
    this.parts = [arrayPart(slots)];
  }

  /** Each field's part of the log-odds. The message is kept for `step`. */
  score(tokens: MailTokens): Record<FieldName, number> {
    const { run } = this.#kernel;
    const { wordLength, gramLength, maxGramBytes, fieldLength } = MAXENT;
    const shares = {} as Record<FieldName, number>;
    run.beginFeatures(this.#features, this.#slots, 1 << MAXENT.slotBits);
    this.#featuresEnd = this.#features;
    this.#logOdds = 0;
    for (const field of FIELD_NAMES) {
      const { from, to } = tokens[field];
      const start = this.#featuresEnd;
      this.#featuresEnd = run.addFeatures(
        from,
        to,
        wordLength * fieldLength[field],
        gramLength * fieldLength[field],
        maxGramBytes,
      );
      shares[field] = run.scoreFeatures(start, this.#featuresEnd);
      this.#logOdds += shares[field];
    }
    return shares;
  }

  /** Moves the message scored last towards a probability of junk. */
  step(target: number, importance: number): void {
    const error = importance * (target - probabilityOf(this.#logOdds));
    this.#kernel.run.stepWeights(this.#features, this.#featuresEnd, error, MAXENT.rate, MAXENT.damping);
  }

  learn(label: Label, importance: number): void {
    this.step(label === "junk" ? 1 : 0, importance);
  }
}
