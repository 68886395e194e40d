import { probabilityOf } from "../decision/cost.ts";
import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import type { MailTokens } from "../mail/tokens.ts";
import type { Address, Kernel } from "./kernel.ts";
import { arrayPart, type Part } from "./snapshot.ts";

/** What the reader sees, and how it was sent. */
export const TEXT_FIELDS: readonly FieldName[] = ["subject", "body"];
export const ENVELOPE_FIELDS = FIELD_NAMES.filter((field) => !TEXT_FIELDS.includes(field));

export const MAXENT = {
  slotBits: 18,
  rate: 0.2,
  damping: 1e-5,
  maxGramBytes: 3000,
  own: 0.4,
  gain: 2.5,
  t: 1,
  e: 1,
  lengths: {
    subject: { words: 0.5, grams: 0.5 },
    body: { words: 1, grams: 1 },
    hidden: { words: 0.2, grams: 0 },
    sender: { words: 0.45, grams: 0.4 },
    route: { words: 0.45, grams: 0.3 },
    headers: { words: 0.45, grams: 0.4 },
    shape: { words: 0.6, grams: 0 },
    links: { words: 0.35, grams: 0.3 },
    html: { words: 0.4, grams: 0 },
    agreement: { words: 0.4, grams: 0 },
  },
};
const FEATURE_BYTES = 12;
const MAX_FEATURES = 1 << 16;

interface View {
  from: Address;
  to: Address;
  logOdds: number;
}

/** Online logistic regression on hashed words, pairs and byte 5-grams. */
export class Maxent {
  readonly parts: Part[];
  readonly #kernel: Kernel;
  readonly #slots: Address;
  readonly #features: Address;
  /** The text and the envelope of the message scored last. */
  #views: View[] = [];

  constructor(kernel: Kernel) {
    const slots = kernel.allocate(Uint32Array, 1 << MAXENT.slotBits);
    this.#kernel = kernel;
    this.#slots = slots.byteOffset;
    this.#features = kernel.allocate(Uint8Array, MAX_FEATURES * FEATURE_BYTES).byteOffset;
    this.parts = [arrayPart(slots)];
  }

  /** Each field's part of the log-odds. The message is kept for `step`. */
  score(tokens: MailTokens): Record<FieldName, number> {
    const { run } = this.#kernel;
    const shares = {} as Record<FieldName, number>;
    let end = this.#features;
    run.beginFeatures(end, this.#slots, 1 << MAXENT.slotBits);
    this.#views = [TEXT_FIELDS, ENVELOPE_FIELDS].map((fields) => {
      const from = end;
      let logOdds = 0;
      for (const field of fields) {
        const { words, grams } = MAXENT.lengths[field];
        const k = fields === TEXT_FIELDS ? MAXENT.t : MAXENT.e;
        const start = end;
        end = run.addFeatures(
          tokens[field].from,
          tokens[field].to,
          words * k,
          grams * k,
          grams && MAXENT.maxGramBytes,
        );
        shares[field] = run.scoreFeatures(start, end);
        logOdds += shares[field];
      }
      return { from, to: end, logOdds };
    });
    return shares;
  }

  /** Moves the message scored last towards a probability of junk. */
  step(target: number, importance: number): void {
    const { own, gain, rate, damping } = MAXENT;
    const together = probabilityOf(this.#views.reduce((sum, view) => sum + view.logOdds, 0));
    for (const { from, to, logOdds } of this.#views) {
      const error = target - (1 - own) * together - own * probabilityOf(gain * logOdds);
      this.#kernel.run.stepWeights(from, to, importance * error, rate, damping);
    }
  }
}
