import type { Label, Lesson } from "../lesson.ts";
import { BRANCH_NAMES, type BranchName } from "../score.ts";
import type { Experience } from "./experience.ts";
import type { Kernel } from "./kernel.ts";
import { type Aspect, BRANCHES } from "./leaves.ts";
import { RootWeights } from "./root-weights.ts";
import type { Part } from "./snapshot.ts";
import { type InnerNode, logOddsAt } from "./tree.ts";

/** What each branch makes of each part of a message, in log-odds. */
export type Readings = Record<BranchName, Partial<Record<Aspect, number>>>;

export interface Weighing {
  /** The prior, plus each branch times its factor. */
  logOdds: number;
  prior: number;
  branches: Record<BranchName, number>;
  factors: Record<BranchName, number>;
}

type Nodes = Record<BranchName, { weight: number; node: InnerNode<Readings> }>;

/** The tree that ships: three branches that interpolate log-odds, with weights learned from the user's mail. */
export class ShippedTree {
  readonly parts: Part[];
  readonly #root: RootWeights;
  #nodes: Nodes | undefined;

  constructor(kernel: Kernel) {
    this.#root = new RootWeights(
      kernel,
      BRANCH_NAMES.map((branch) => BRANCHES[branch]),
    );
    this.parts = this.#root.parts;
  }

  /** The readings must be from before the branches learned this message. */
  learn(messageKey: number, readings: Readings, lesson: Lesson): void {
    const leaves = BRANCH_NAMES.flatMap((branch) =>
      BRANCHES[branch].leaves.map(({ reads }) => sumOf(readings[branch], reads)),
    );
    if (this.#root.learn(messageKey, leaves, lesson)) this.#nodes = undefined;
  }

  unlearn(messageKey: number, label: Label): void {
    this.#root.unlearn(messageKey, label);
    this.#nodes = undefined;
  }

  /** Once the score can move mail, the static branch adds no more towards junk than the user's own do. */
  weigh(readings: Readings, { ready, caution }: Pick<Experience, "ready" | "caution">): Weighing {
    this.#nodes ??= this.#buildNodes();
    const branches = {} as Weighing["branches"];
    const factors = {} as Weighing["factors"];
    for (const branch of BRANCH_NAMES) {
      branches[branch] = logOddsAt(this.#nodes[branch].node, readings);
      factors[branch] = this.#nodes[branch].weight;
    }
    const prior = this.#root.bias - caution;
    const taught = factors.dynamic * branches.dynamic + factors.maxent * branches.maxent;
    const limit = Math.max(0, taught + Math.min(0, prior));
    if (ready && factors.static * branches.static > limit) factors.static = limit / branches.static;
    const sum = taught + factors.static * branches.static;
    const softening = this.#root.softeningOf(sum);
    for (const branch of BRANCH_NAMES) factors[branch] *= softening;
    return { logOdds: prior + softening * sum, prior, branches, factors };
  }

  /** The weight of a reading within its branch. */
  weightOf(branch: BranchName, aspect: Aspect): number {
    this.#nodes ??= this.#buildNodes();
    const leaf = BRANCHES[branch].leaves.findIndex(({ reads }) => reads.includes(aspect));
    return this.#nodes[branch].node.children[leaf]?.weight ?? 0;
  }

  #buildNodes(): Nodes {
    const remaining = this.#root.leafWeights();
    const nodes = {} as Nodes;
    for (const branch of BRANCH_NAMES) {
      const { leaves } = BRANCHES[branch];
      const weights = remaining.splice(0, leaves.length);
      const total = weights.reduce((sum, weight) => sum + weight);
      const children = leaves.map(({ reads }, leaf) => ({
        weight: total > 0 ? (weights[leaf] ?? 0) / total : 1 / leaves.length,
        node: { logOdds: (readings: Readings): number => sumOf(readings[branch], reads) },
      }));
      nodes[branch] = { weight: total, node: { interpolate: "logOdds", children } };
    }
    return nodes;
  }
}

function sumOf(values: Readings[BranchName], aspects: readonly Aspect[]): number {
  let sum = 0;
  for (const aspect of aspects) sum += values[aspect] ?? 0;
  return sum;
}
