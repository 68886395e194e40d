import type { Label, Lesson } from "../lesson.ts";
import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import { BRANCH_NAMES, type BranchName } from "../score.ts";
import type { Kernel } from "./kernel.ts";
import { ENVELOPE_FIELDS, TEXT_FIELDS } from "./maxent.ts";
import { RootWeights } from "./root-weights.ts";
import type { Part } from "./snapshot.ts";
import { STATIC_FIELDS } from "./static-model.ts";
import { type InnerNode, logOddsAt } from "./tree.ts";

/** A field, or how well the user knows the sender's domain, which counts towards good. */
type Aspect = FieldName | "familiarity";

/** What each branch makes of each part of a message. */
export type Readings = Record<BranchName, Partial<Record<Aspect, number>>>;

export const TREE = {
  ca: 0.6,
  ck: 30,
  c0: 0,
  static: { weight: 1.3, spread: 0.7, leafSpread: 0.3, leaves: { subject: 0.3, body: 1 } },
  dynamic: {
    weight: 0.7,
    spread: 0.5,
    leafSpread: 0.8,
    leaves: {
      subject: 0.4,
      body: 1,
      hidden: 0.1,
      sender: 0.4,
      route: 0.4,
      headers: 0.4,
      shape: 0.4,
      links: 0.2,
      html: 0.2,
      agreement: 0.2,
      familiarity: 2,
    },
  },
  maxent: { weight: 1, spread: 0.5, leafSpread: 0.3, leaves: { text: 1, envelope: 1 } },
};

/** The fields that each leaf reads. */
const LEAVES: Record<BranchName, readonly (readonly Aspect[])[]> = {
  static: STATIC_FIELDS.map((field) => [field]),
  dynamic: [...FIELD_NAMES.map((field) => [field]), ["familiarity"]],
  maxent: [TEXT_FIELDS, ENVELOPE_FIELDS],
};

export interface Weighing {
  /** The bias, plus each branch times its factor. */
  logOdds: number;
  bias: number;
  branches: Record<BranchName, number>;
  factors: Record<BranchName, number>;
}

type Branches = Record<BranchName, { weight: number; node: InnerNode<Readings> }>;

/** The tree that ships: three branches that interpolate log-odds, with weights learned from the user's mail. */
export class ShippedTree {
  readonly parts: Part[];
  readonly root: RootWeights;
  #branches: Branches | undefined;

  constructor(kernel: Kernel) {
    const priors = BRANCH_NAMES.map((branch) => {
      const { weight, spread, leafSpread, leaves } = TREE[branch];
      return { means: Object.values(leaves).map((share) => share * weight), spread, leafSpread };
    });
    this.root = new RootWeights(kernel, priors);
    this.parts = this.root.parts;
  }

  /** The readings must be from before the branches learned this message. */
  learn(messageKey: number, readings: Readings, lesson: Lesson): void {
    const leaves = BRANCH_NAMES.flatMap((branch) =>
      LEAVES[branch].map((fields) => sumOf(readings[branch], fields)),
    );
    this.root.learn(messageKey, leaves, lesson);
    this.#branches = undefined;
  }

  unlearn(messageKey: number, label: Label): void {
    this.root.unlearn(messageKey, label);
    this.#branches = undefined;
  }

  /** Where the score can move mail, the static branch adds no more towards junk than the user's own do. */
  weigh(readings: Readings, { good, junk, ready }: { good: number; junk: number; ready: boolean }): Weighing {
    this.#branches ??= this.#buildBranches();
    const branches = {} as Weighing["branches"];
    const factors = {} as Weighing["factors"];
    for (const branch of BRANCH_NAMES) {
      branches[branch] = logOddsAt(this.#branches[branch].node, readings);
      factors[branch] = this.#branches[branch].weight;
    }
    const bias =
      this.root.bias -
      (ready ? (TREE.ca * Math.max(0, Math.log(junk / good) + TREE.c0) * TREE.ck) / (TREE.ck + good) : 0);
    const taught = factors.dynamic * branches.dynamic + factors.maxent * branches.maxent;
    const limit = Math.max(0, taught + Math.min(0, bias));
    if (ready && factors.static * branches.static > limit) factors.static = limit / branches.static;
    const sum = taught + factors.static * branches.static;
    const softening = this.root.softeningOf(sum);
    for (const branch of BRANCH_NAMES) factors[branch] *= softening;
    return { logOdds: bias + softening * sum, bias, branches, factors };
  }

  /** The weight of a field's reading within its branch. */
  weightOf(branch: BranchName, field: Aspect): number {
    this.#branches ??= this.#buildBranches();
    const leaf = LEAVES[branch].findIndex((fields) => fields.includes(field));
    return this.#branches[branch].node.children[leaf]?.weight ?? 0;
  }

  #buildBranches(): Branches {
    const remaining = this.root.leafWeights();
    const branches = {} as Branches;
    for (const branch of BRANCH_NAMES) {
      const weights = remaining.splice(0, LEAVES[branch].length);
      const total = weights.reduce((sum, weight) => sum + weight);
      const children = LEAVES[branch].map((fields, leaf) => ({
        weight: total > 0 ? (weights[leaf] ?? 0) / total : 1 / weights.length,
        node: { logOdds: (readings: Readings): number => sumOf(readings[branch], fields) },
      }));
      branches[branch] = { weight: total, node: { interpolate: "logOdds", children } };
    }
    return branches;
  }
}

function sumOf(values: Readings[BranchName], fields: readonly Aspect[]): number {
  let sum = 0;
  for (const field of fields) sum += values[field] ?? 0;
  return sum;
}
