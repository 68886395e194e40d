import type { Evidence, Lesson } from "./lesson.ts";
import { FIELD_NAMES, type FieldName, type Mail } from "./mail/mail.ts";
import { type MailTokens, Tokenizer } from "./mail/tokens.ts";
import { LABEL_INDEX } from "./model/count-table.ts";
import { Kernel } from "./model/kernel.ts";
import { LanguageModel, type LanguageModelShape } from "./model/language-model.ts";
import { Maxent } from "./model/maxent.ts";
import { NearCopies } from "./model/near-copies.ts";
import { heaviestPhrases, phrasesOf } from "./model/phrases.ts";
import { type Readings, ShippedTree, type Weighing } from "./model/shipped-tree.ts";
import { arrayPart, type Part, readSnapshot, writeSnapshot } from "./model/snapshot.ts";
import { loadStaticModel, STATIC_FIELDS, type StaticModel } from "./model/static-model.ts";
import { textKey } from "./model/text-key.ts";
import type { BranchName, Explanation, Phrase, Score } from "./score.ts";

export interface FilterAssets {
  kernel: WebAssembly.Module;
  /** The bytes of model/static-model.bin. Without them the filter knows only what it is taught. */
  staticModel?: Uint8Array;
}

export const DYNAMIC_SHAPE: LanguageModelShape = {
  branch: "dynamic",
  bucketBits: 17,
  smoothing: { backOff: 200, floor: 1, extraLength: 5 },
};

/** Whole numbers, so that unlearning is exact. */
export const EVIDENCE_WEIGHT: Record<Evidence, number> = {
  leftInJunk: 1,
  foundInJunk: 1,
  kept: 2,
  taught: 2,
  click: 3,
};
export const FILTER = { needed: 10, calibrating: 3 };

interface Judgement {
  tokens: MailTokens;
  readings: Readings;
  weighing: Weighing;
  score: Score;
}

const NO_TEXT = Object.fromEntries(FIELD_NAMES.map((field) => [field, ""])) as Mail["fields"];

/** The classifier: it scores mail, says why, and learns. */
export class Filter {
  readonly #kernel: Kernel;
  readonly #tokenizer: Tokenizer;
  readonly #static: StaticModel;
  readonly #dynamic: LanguageModel;
  readonly #maxent: Maxent;
  readonly #tree: ShippedTree;
  readonly #nearCopies: NearCopies;
  readonly #examples = new Int32Array(2);
  readonly #parts: Part[];

  private constructor(assets: FilterAssets) {
    const kernel = new Kernel(assets.kernel);
    this.#kernel = kernel;
    this.#tokenizer = new Tokenizer(kernel);
    this.#static = loadStaticModel(kernel, assets.staticModel);
    this.#dynamic = new LanguageModel(kernel, DYNAMIC_SHAPE);
    this.#maxent = new Maxent(kernel);
    this.#tree = new ShippedTree(kernel);
    this.#nearCopies = new NearCopies(kernel);
    const holders = [this.#dynamic, this.#maxent, this.#tree.root, this.#nearCopies];
    this.#parts = [arrayPart(this.#examples), ...holders.flatMap((holder) => holder.parts)];
  }

  static create(assets: FilterAssets): Filter {
    return new Filter(assets);
  }

  /** @throws SnapshotError when the snapshot is damaged, of another version or for another static model. */
  static restore(assets: FilterAssets, snapshot: Uint8Array): Filter {
    const filter = new Filter(assets);
    readSnapshot(filter.#kernel, filter.#static.id, filter.#parts, snapshot);
    return filter;
  }

  snapshot(): Uint8Array {
    return writeSnapshot(this.#kernel, this.#static.id, this.#parts);
  }

  /** The examples learned of each class, and how many of each make a score `ready`. */
  readiness(): { good: number; junk: number; needed: number } {
    const [good = 0, junk = 0] = this.#examples;
    return { good, junk, needed: FILTER.needed };
  }

  score(mail: Mail): Score {
    return this.#judge(mail).score;
  }

  explain(mail: Mail): Explanation {
    const { tokens, readings, weighing, score } = this.#judge(mail);
    const fields = {} as Record<FieldName, number>;
    const phrases: Phrase[] = [];
    for (const field of FIELD_NAMES) {
      const weights = {} as Record<BranchName, number>;
      fields[field] = 0;
      for (const branch of ["static", "dynamic", "maxent"] as const) {
        const unit: Readings = { static: {}, dynamic: {}, maxent: {}, [branch]: { [field]: 1 } };
        weights[branch] = weighing.factors[branch] * this.#tree.weigh(unit).branches[branch];
        fields[field] += weights[branch] * (readings[branch][field] ?? 0);
      }
      phrases.push(...phrasesOf(field, this.#tokenizer.list(tokens[field]), weights));
    }
    const shipped = weighing.factors.static * weighing.branches.static;
    const taught = score.logOdds - weighing.bias - shipped;
    return { score, prior: weighing.bias, fields, shipped, taught, ...heaviestPhrases(phrases) };
  }

  /** Returns the score from before it learned. A message that cannot be judged teaches nothing. */
  learn(mail: Mail, lesson: Lesson): Score {
    const { tokens, readings, score } = this.#judge(mail);
    if (mail.obstacle) return score;
    const { good, junk } = this.readiness();
    if (lesson.evidence !== "leftInJunk" && Math.min(good, junk) >= FILTER.calibrating) {
      this.#tree.root.learn(
        textKey(this.#kernel, mail.fingerprint),
        this.#tree.leaves(readings),
        lesson.label,
      );
    }
    this.#maxent.learn(lesson.label, EVIDENCE_WEIGHT[lesson.evidence] / EVIDENCE_WEIGHT.taught);
    this.#count(tokens, lesson, 1);
    this.#nearCopies.learn(mail, tokens, lesson);
    return score;
  }

  /** Takes back counts and near-copies exactly. Maximum entropy takes a step towards having no opinion. */
  unlearn(mail: Mail, lesson: Lesson): void {
    if (mail.obstacle) return;
    const { tokens } = this.#judge(mail);
    this.#tree.root.unlearn(textKey(this.#kernel, mail.fingerprint), lesson.label);
    this.#maxent.step(0.5, 0.5);
    this.#count(tokens, lesson, -1);
    this.#nearCopies.unlearn(mail, lesson);
  }

  #count(tokens: MailTokens, { label, evidence }: Lesson, sign: 1 | -1): void {
    for (const field of FIELD_NAMES)
      this.#dynamic.count(tokens[field], label, sign * EVIDENCE_WEIGHT[evidence]);
    this.#examples[LABEL_INDEX[label]] = Math.max(0, this.readiness()[label] + sign);
  }

  #judge(mail: Mail): Judgement {
    const tokens = this.#tokenizer.readAll(mail.obstacle ? NO_TEXT : mail.fields);
    const readings: Readings = { static: {}, dynamic: {}, maxent: {} };
    if (!mail.obstacle) {
      for (const field of STATIC_FIELDS) readings.static[field] = this.#static.model.logOdds(tokens[field]);
      for (const field of FIELD_NAMES) readings.dynamic[field] = this.#dynamic.logOdds(tokens[field]);
      readings.maxent = this.#maxent.score(tokens);
    }
    const { good, junk, needed } = this.readiness();
    const ready = Math.min(good, junk) >= needed;
    const weighing = this.#tree.weigh(readings);
    if (mail.obstacle) weighing.bias = 0;
    const { bias, branches, factors } = weighing;
    const own = bias + factors.dynamic * branches.dynamic + factors.maxent * branches.maxent;
    const limit = Math.max(0, own);
    if (ready && factors.static * branches.static > limit) factors.static = limit / branches.static;
    const logOdds = own + factors.static * branches.static;
    const nearCopy = this.#nearCopies.matches(mail, tokens);
    return { tokens, readings, weighing, score: { logOdds, branches, ready, nearCopy } };
  }
}
