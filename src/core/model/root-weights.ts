import type { Label } from "../lesson.ts";
import type { Kernel } from "./kernel.ts";
import { Ring } from "./ring.ts";
import { arrayPart, type Part } from "./snapshot.ts";

/** What is believed of a branch's weights before any mail is seen. */
export interface BranchPrior {
  /** One for each leaf. */
  means: readonly number[];
  /** The standard deviation of a factor on all of them. */
  spread: number;
  /** The same for a factor on each one. */
  leafSpread: number;
}

export const ROOT = { samples: 2048, biasSpread: 0.5, balance: 0.5, goodImportance: 1 };

/**
 * The bias and the non-negative weight of every leaf, fitted by logistic regression to what the leaves said
 * of recent messages before they learned them. This is also the calibration.
 */
export class RootWeights {
  readonly parts: Part[];
  /** The bias, then the leaves in the order of the priors. */
  readonly weights: Float64Array;
  readonly #kernel: Kernel;
  readonly #prior: Float64Array;
  readonly #samples: Record<Label, Ring>;

  constructor(kernel: Kernel, priors: readonly BranchPrior[]) {
    const means = [0, ...priors.flatMap((prior) => prior.means)];
    const size = means.length;
    this.#kernel = kernel;
    this.weights = kernel.allocate(Float64Array, size);
    this.weights.set(means);
    this.#prior = kernel.allocate(Float64Array, size + size * size);
    this.#prior.set([...means, ...precisionMatrix(priors, size)]);
    this.#samples = {
      good: new Ring(kernel, ROOT.samples, size * 4),
      junk: new Ring(kernel, ROOT.samples, size * 4),
    };
    this.parts = [arrayPart(this.weights), ...this.#samples.good.parts, ...this.#samples.junk.parts];
  }

  learn(messageKey: number, leaves: readonly number[], label: Label): void {
    this.#samples[label].add(messageKey, new Float32Array([1, ...leaves]));
    this.#fit();
  }

  unlearn(messageKey: number, label: Label): void {
    if (this.#samples[label].remove(messageKey)) this.#fit();
  }

  #fit(): void {
    const { good, junk } = this.#samples;
    const ratio = ((junk.count + 5) / (good.count + 5)) ** ROOT.balance;
    this.#kernel.run.fitWeights(
      this.weights.byteOffset,
      this.weights.length,
      this.#prior.byteOffset,
      good.start,
      good.count,
      Math.min(1, ratio) * ROOT.goodImportance,
      junk.start,
      junk.count,
      Math.min(1, 1 / ratio),
    );
  }
}

/** Within a branch the covariance is diagonal plus rank one, which Sherman and Morrison's formula inverts. */
function precisionMatrix(priors: readonly BranchPrior[], size: number): Float64Array {
  const matrix = new Float64Array(size * size);
  matrix[0] = ROOT.biasSpread ** -2;
  let first = 1;
  for (const { means, spread, leafSpread } of priors) {
    const common = spread ** 2 / (leafSpread ** 2 + means.length * spread ** 2);
    means.forEach((rowMean, row) => {
      means.forEach((columnMean, column) => {
        matrix[(first + row) * size + first + column] =
          (Number(row === column) - common) / (rowMean * columnMean * leafSpread ** 2);
      });
    });
    first += means.length;
  }
  return matrix;
}
