import { type Evidence, isUsersWord, type Label, type Lesson } from "./lesson.ts";
import { FIELD_NAMES, type FieldName, type Mail } from "./mail/mail.ts";
import { type MailTokens, type Token, Tokenizer } from "./mail/tokens.ts";
import { LABEL_INDEX } from "./model/count-table.ts";
import { EXAMPLES_NEEDED, Experience } from "./model/experience.ts";
import { sharesOf } from "./model/explanation.ts";
import { Kernel } from "./model/kernel.ts";
import { LanguageModel, type LanguageModelShape } from "./model/language-model.ts";
import { Maxent } from "./model/maxent.ts";
import { NearCopies } from "./model/near-copies.ts";
import { SIGN_NAMES, showsSign } from "./model/personal-signs.ts";
import { RecentExamples } from "./model/recent-examples.ts";
import { type Readings, ShippedTree, type Weighing } from "./model/shipped-tree.ts";
import { type Part, readSnapshot, writeSnapshot } from "./model/snapshot.ts";
import { Sources } from "./model/sources.ts";
import { loadStaticModel, STATIC_FIELDS, type StaticModel } from "./model/static-model.ts";
import { textKey } from "./model/text-key.ts";
import type { Explanation, Score } from "./score.ts";

export interface FilterAssets {
  kernel: WebAssembly.Module;
  /** The bytes of model/static-model.bin. Without them the filter knows only what it is taught. */
  staticModel?: Uint8Array;
}

const DYNAMIC_SHAPE: LanguageModelShape = {
  branch: "dynamic",
  bucketBits: 17,
  smoothing: { backOff: 30, floor: 0.4, extraLength: 5 },
};

/** Whole numbers, so that unlearning is exact. */
const EVIDENCE_WEIGHT: Record<Evidence, number> = {
  leftInJunk: 1,
  foundInJunk: 1,
  kept: 2,
  taught: 2,
  click: 3,
};
/** Before it has this many examples of each class, a branch's scores say nothing of its worth. */
const EXAMPLES_BEFORE_WEIGHING = 3;

/** Anyone can paste good text, so a body can say only so much for a message against its other fields. */
const LOWEST_BODY_READING = { dynamic: -0.5, maxent: -1 };

interface Judgement {
  tokens: MailTokens;
  readings: Readings;
  weighing: Weighing;
  score: Score;
}

const NO_TEXT = Object.fromEntries(FIELD_NAMES.map((field) => [field, ""])) as Mail["fields"];
const NO_READINGS: Readings = { static: {}, dynamic: {}, maxent: {} };

/** The classifier: it scores mail, says why, and learns. */
export class Filter {
  readonly #kernel: Kernel;
  readonly #tokenizer: Tokenizer;
  readonly #static: StaticModel;
  readonly #dynamic: LanguageModel;
  readonly #maxent: Maxent;
  readonly #recent: RecentExamples;
  readonly #tree: ShippedTree;
  readonly #sources: Sources;
  readonly #nearCopies: NearCopies;
  readonly #experience = new Experience();
  readonly #parts: Part[];

  private constructor(assets: FilterAssets) {
    const kernel = new Kernel(assets.kernel);
    this.#kernel = kernel;
    this.#tokenizer = new Tokenizer(kernel);
    this.#static = loadStaticModel(kernel, assets.staticModel);
    this.#dynamic = new LanguageModel(kernel, DYNAMIC_SHAPE);
    this.#maxent = new Maxent(kernel);
    this.#recent = new RecentExamples(kernel);
    this.#tree = new ShippedTree(kernel);
    this.#sources = new Sources(kernel);
    this.#nearCopies = new NearCopies(kernel, this.#sources);
    const holders = [
      this.#experience,
      this.#dynamic,
      this.#maxent,
      this.#recent,
      this.#tree,
      this.#sources,
      this.#nearCopies,
    ];
    this.#parts = holders.flatMap((holder) => holder.parts);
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
    const experience = this.#experience;
    return { good: experience.examples("good"), junk: experience.examples("junk"), needed: EXAMPLES_NEEDED };
  }

  score(mail: Mail): Score {
    return this.#judge(mail).score;
  }

  explain(mail: Mail): Explanation {
    const { tokens, readings, weighing, score } = this.#judge(mail);
    if (!mail.obstacle) this.#maxent.creditTokens();
    const tokensOf = (field: FieldName): Token[] => this.#tokenizer.list(tokens[field]);
    return { score, ...sharesOf(this.#tree, readings, weighing, tokensOf) };
  }

  /** Returns the score from before it learned. A message that cannot be judged teaches nothing. */
  learn(mail: Mail, lesson: Lesson): Score {
    const { tokens, readings, score } = this.#judge(mail);
    if (mail.obstacle) return score;
    const { label, evidence } = lesson;
    const key = textKey(this.#kernel, mail.fingerprint);
    if (this.#experience.hasOfEachClass(EXAMPLES_BEFORE_WEIGHING)) this.#tree.learn(key, readings, lesson);
    this.#maxent.step(LABEL_INDEX[label], EVIDENCE_WEIGHT[evidence] / EVIDENCE_WEIGHT.taught);
    this.#count(mail, tokens, lesson, 1);
    if (label === "junk" && isUsersWord(lesson)) this.#nearCopies.add(key, mail, tokens);
    if (evidence !== "leftInJunk") this.#recent.add(key, mail.fields, label);
    this.#rehearse(label === "good" ? "junk" : "good", key);
    return score;
  }

  /** Takes back counts and near-copies exactly. Maximum entropy takes a step towards having no opinion. */
  unlearn(mail: Mail, lesson: Lesson): void {
    if (mail.obstacle) return;
    const key = textKey(this.#kernel, mail.fingerprint);
    const tokens = this.#tokenizer.readAll(mail.fields);
    this.#tree.unlearn(key, lesson.label);
    this.#maxent.score(tokens);
    this.#maxent.step(0.5, 1);
    this.#count(mail, tokens, lesson, -1);
    if (lesson.label === "junk" && isUsersWord(lesson)) this.#nearCopies.remove(key);
    this.#recent.remove(key, lesson.label);
  }

  /** A step the other way after each lesson keeps a run of one class from dragging all mail along. */
  #rehearse(label: Label, hash: number): void {
    const fields = this.#recent.pick(label, hash);
    if (!fields) return;
    this.#maxent.score(this.#tokenizer.readAll(fields));
    this.#maxent.step(LABEL_INDEX[label], 1);
  }

  #count(mail: Mail, tokens: MailTokens, { label, evidence }: Lesson, sign: 1 | -1): void {
    const amount = sign * EVIDENCE_WEIGHT[evidence];
    for (const field of FIELD_NAMES) this.#dynamic.count(tokens[field], label, amount);
    this.#sources.count(mail, label, sign);
    this.#experience.count(label, sign);
  }

  #judge(mail: Mail): Judgement {
    const { ready } = this.#experience;
    const tokens = this.#tokenizer.readAll(mail.obstacle ? NO_TEXT : mail.fields);
    const readings = mail.obstacle ? NO_READINGS : this.#read(mail, tokens);
    const weighing = {
      ...this.#tree.weigh(readings, this.#experience),
      ...(mail.obstacle && { logOdds: 0, prior: 0 }),
    };
    const nearCopy = this.#nearCopies.matches(mail, tokens);
    const score = { logOdds: weighing.logOdds, branches: weighing.branches, ready, nearCopy };
    return { tokens, readings, weighing, score };
  }

  #read(mail: Mail, tokens: MailTokens): Readings {
    const readings: Readings = { static: {}, dynamic: {}, maxent: this.#maxent.score(tokens) };
    for (const field of STATIC_FIELDS) readings.static[field] = this.#static.model.logOdds(tokens[field]);
    // Growing ever more slowly, one extreme field cannot outvote several that agree.
    for (const field of FIELD_NAMES)
      readings.dynamic[field] = Math.asinh(this.#dynamic.logOdds(tokens[field]));
    readings.dynamic.familiarity = -this.#sources.familiarity(mail);
    for (const sign of SIGN_NAMES) readings.dynamic[sign] = showsSign(mail, sign) ? -1 : 0;
    for (const branch of ["dynamic", "maxent"] as const) {
      readings[branch].body = Math.max(readings[branch].body ?? 0, LOWEST_BODY_READING[branch]);
    }
    return readings;
  }
}
