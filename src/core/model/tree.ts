import type { Label, Lesson } from "../lesson.ts";
import type { Aspect, Branch, Message, Readings } from "./branch.ts";
import type { Experience } from "./experience.ts";
import { GOOD_SCORES_NEEDED, HeldBackScores } from "./held-back.ts";
import type { Kernel } from "./kernel.ts";
import { RootWeights } from "./root-weights.ts";
import type { Part } from "./snapshot.ts";

/** Before it has this many examples of each class, a leaf's readings say nothing of its worth. */
const EXAMPLES_BEFORE_WEIGHING = 3;
/** Of what a score may not claim, this much is kept, so that messages are still ranked. */
const KEPT_FOR_RANKING = 0.01;
/** What likeness counts for when the facts about the sender say the opposite. */
const TRUST_IN_IMITATION = 0.25;

/** One branch's part in a score. */
export interface BranchScore {
  branch: Branch;
  readings: Readings;
  /** The weight of each of its leaves. */
  weights: readonly number[];
  /** The weighted sum of its leaves. */
  logOdds: number;
  /** What the root multiplies that by. */
  factor: number;
}

export interface Weighing {
  /** The prior, plus each branch times its factor. */
  logOdds: number;
  prior: number;
  /** The log-odds before any ceiling. */
  unchecked: number;
  branches: BranchScore[];
}

/** The root of the tree: it interpolates the branches' log-odds, with weights learned from the user's mail. */
export class Tree {
  readonly parts: Part[];
  readonly #branches: readonly Branch[];
  readonly #experience: Experience;
  readonly #root: RootWeights;
  readonly #heldBack: HeldBackScores;

  constructor(kernel: Kernel, branches: readonly Branch[], experience: Experience) {
    this.#branches = branches;
    this.#experience = experience;
    this.#root = new RootWeights(kernel, branches);
    this.#heldBack = new HeldBackScores(kernel);
    this.parts = [...this.#root.parts, ...this.#heldBack.parts];
  }

  /** Whether enough good mail was held back to show, without any junk, that mail can be moved at the default cost. */
  get isCheckedOnGoodMail(): boolean {
    return this.#heldBack.count >= GOOD_SCORES_NEEDED;
  }

  weigh(message: Message): Weighing {
    const experience = this.#experience;
    const remaining = this.#root.leafWeights();
    const branches = this.#branches.map((branch): BranchScore => {
      const readings = branch.read(message);
      const weights = remaining.splice(0, branch.leaves.length);
      let logOdds = 0;
      for (const [leaf, { reads }] of branch.leaves.entries())
        logOdds += (weights[leaf] ?? 0) * sumOf(readings, reads);
      return { branch, readings, weights, logOdds, factor: this.#trustIn(branch, logOdds, message) };
    });
    const sum = branches.reduce((total, { logOdds, factor }) => total + factor * logOdds, 0);
    const softening = this.#root.softeningOf(sum);
    for (const branch of branches) branch.factor *= softening;
    const prior = this.#root.bias - experience.caution;
    const unchecked = prior + softening * sum;
    // A letter that was spared for want of skill is not thereby known to be good.
    const unspared = prior + branches.reduce((total, { logOdds }) => total + logOdds, 0);
    const isUnknown = message.inPerson && !message.sender.genuine && unchecked < 0 && unspared > 0;
    const logOdds = isUnknown ? KEPT_FOR_RANKING * unspared : this.#belowCeiling(unchecked);
    return { logOdds, prior: prior + logOdds - unchecked, unchecked, branches };
  }

  /** The weighing must be from before the branches learned this message. */
  learn(messageKey: number, { branches, unchecked }: Weighing, lesson: Lesson): void {
    if (lesson.label === "good") this.#heldBack.add(messageKey, unchecked);
    if (!this.#experience.hasOfEachClass(EXAMPLES_BEFORE_WEIGHING)) return;
    const leaves = branches.flatMap(({ branch, readings }) =>
      branch.leaves.map(({ reads }) => sumOf(readings, reads)),
    );
    this.#root.learn(messageKey, leaves, lesson);
  }

  unlearn(messageKey: number, label: Label): void {
    this.#root.unlearn(messageKey, label);
    if (label === "good") this.#heldBack.remove(messageKey);
  }

  /** Likeness misleads in two cases, and then counts for less. */
  #trustIn(branch: Branch, logOdds: number, { inPerson, sender }: Message): number {
    if (!branch.judgesLikeness) return 1;
    // Phishing resembles good mail, and so a bank's own notice resembles phishing.
    const isImitation = logOdds > 0 ? sender.genuine : sender.doubted && !inPerson;
    // A filter that has seen no good letters finds that every letter resembles junk.
    const skill = inPerson && logOdds > 0 ? this.#experience.skillWithLetters : 1;
    return Math.min(skill, isImitation ? TRUST_IN_IMITATION : 1);
  }

  /** Without junk to fit the weights to, a score may claim no more than the user's good mail bears out. */
  #belowCeiling(logOdds: number): number {
    if (this.#experience.knowsBothClasses || !this.isCheckedOnGoodMail || logOdds <= 0) return logOdds;
    const ceiling = Math.max(0, this.#heldBack.ceilingFor(logOdds));
    return Math.min(logOdds, ceiling + KEPT_FOR_RANKING * (logOdds - ceiling));
  }
}

function sumOf(readings: Readings, aspects: readonly Aspect[]): number {
  let sum = 0;
  for (const aspect of aspects) sum += readings[aspect] ?? 0;
  return sum;
}
