import type { Label, Lesson } from "../lesson.ts";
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

/** A sample this far on the right side hardly moves the weights, so most of them wait for the next fit. */
const PLAIN_LOG_ODDS = 5;
const PLAIN_SAMPLES_PER_FIT = 16;

export const ROOT = {
  samples: 2048,
  biasSpread: 0.3,
  balance: 0.75,
  goodImportance: 1,
  bias: -0.2,
  soft: 5,
  softGrow: 1,
  scale: 1,
};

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
  /**
   * Users click on mistakes, and a fit to mistakes alone would conclude that the leaves know nothing. So each
   * click that is taken as a sample needs one lesson of another kind.
   */
  readonly #clickAllowance = new Uint32Array(1);
  readonly #samples: Record<Label, Ring>;

  constructor(kernel: Kernel, priors: readonly BranchPrior[]) {
    const means = [ROOT.bias, ...priors.flatMap((prior) => prior.means)];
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
    this.parts = [
      arrayPart(this.weights),
      arrayPart(this.#clickAllowance),
      ...this.#samples.good.parts,
      ...this.#samples.junk.parts,
    ];
  }

  get bias(): number {
    return this.weights[0] ?? 0;
  }

  leafWeights(): number[] {
    return [...this.weights.subarray(1)];
  }

  /** What a weighted sum is multiplied by: large ones are less often right than their size says. */
  softeningOf(sum: number): number {
    const scaled = sum / this.#softness();
    return scaled === 0 ? 1 : Math.asinh(scaled) / scaled;
  }

  #softness(): number {
    return ROOT.soft + (ROOT.softGrow * this.#samples.good.count) / 1000;
  }

  learn(messageKey: number, leaves: readonly number[], { label, evidence }: Lesson): void {
    const [allowance = 0] = this.#clickAllowance;
    if (evidence === "click" && allowance === 0) return;
    this.#clickAllowance[0] = allowance + (evidence === "click" ? -1 : 1);
    if (evidence === "leftInJunk") return;
    this.#samples[label].add(messageKey, new Float32Array([1, ...leaves]));
    const sum = leaves.reduce((total, leaf, index) => total + leaf * (this.weights[index + 1] ?? 0), 0);
    const isPlain = (label === "junk" ? sum : -sum) > PLAIN_LOG_ODDS;
    if (!isPlain || messageKey % PLAIN_SAMPLES_PER_FIT === 0) this.#fit();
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
      Math.min(1, ratio) * ROOT.goodImportance * ROOT.scale,
      junk.start,
      junk.count,
      Math.min(1, 1 / ratio) * ROOT.scale,
      this.#softness(),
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
