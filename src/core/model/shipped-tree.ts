import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import { BRANCH_NAMES, type BranchName } from "../score.ts";
import type { Kernel } from "./kernel.ts";
import { RootWeights } from "./root-weights.ts";
import { STATIC_FIELDS } from "./static-model.ts";
import { type InnerNode, logOddsAt, type TreeNode } from "./tree.ts";

/** What each branch makes of each field of a message. */
export type Readings = Record<BranchName, Partial<Record<FieldName, number>>>;

export const TREE = {
  static: { weight: 0.3, spread: 0.7, leafSpread: 0.3, leaves: { subject: 0.3, body: 1 } },
  dynamic: {
    weight: 0.5,
    spread: 0.5,
    leafSpread: 0.5,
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
    },
  },
  maxent: { weight: 0.8, spread: 0.5, leafSpread: 0.1, leaves: { all: 1 } },
};

/** The fields that each leaf reads. Maximum entropy weighs its fields itself, so it is one leaf. */
const LEAVES: Record<BranchName, readonly (readonly FieldName[])[]> = {
  static: STATIC_FIELDS.map((field) => [field]),
  dynamic: FIELD_NAMES.map((field) => [field]),
  maxent: [FIELD_NAMES],
};

export interface Weighing {
  bias: number;
  /** Each branch's own log-odds. */
  branches: Record<BranchName, number>;
  /** What the root multiplies them by. */
  factors: Record<BranchName, number>;
}

/** The tree that ships: three branches that interpolate log-odds, with weights learned from the user's mail. */
export class ShippedTree {
  readonly root: RootWeights;

  constructor(kernel: Kernel) {
    this.root = new RootWeights(
      kernel,
      BRANCH_NAMES.map((branch) => {
        const { weight, spread, leafSpread, leaves } = TREE[branch];
        return { means: Object.values(leaves).map((share) => share * weight), spread, leafSpread };
      }),
    );
  }

  leaves(readings: Readings): number[] {
    return BRANCH_NAMES.flatMap((branch) => LEAVES[branch].map((fields) => sumOf(readings[branch], fields)));
  }

  weigh(readings: Readings): Weighing {
    const weighing = { bias: this.root.weights[0] ?? 0, branches: {}, factors: {} } as Weighing;
    let first = 1;
    for (const branch of BRANCH_NAMES) {
      const weights = this.root.weights.subarray(first, first + LEAVES[branch].length);
      const factor = weights.reduce((sum, weight) => sum + weight);
      const children: InnerNode<Readings>["children"] = LEAVES[branch].map((fields, index) => ({
        weight: factor > 0 ? (weights[index] ?? 0) / factor : 0,
        node: { logOdds: (input: Readings) => sumOf(input[branch], fields) },
      }));
      const node: TreeNode<Readings> = { interpolate: "logOdds", children };
      weighing.branches[branch] = logOddsAt(node, readings);
      weighing.factors[branch] = factor;
      first += weights.length;
    }
    return weighing;
  }
}

function sumOf(values: Readings[BranchName], fields: readonly FieldName[]): number {
  let sum = 0;
  for (const field of fields) sum += values[field] ?? 0;
  return sum;
}
