import type { Label } from "../lesson.ts";
import type { Tally } from "../senders/history.ts";
import { CountTable } from "./count-table.ts";
import type { Kernel } from "./kernel.ts";
import type { Part } from "./snapshot.ts";
import { textKey } from "./text-key.ts";

const BUCKET_BITS = 14;

/** Counts of short texts, kept by their hashes. */
export class TextTally implements Tally {
  readonly parts: Part[];
  readonly #kernel: Kernel;
  readonly #counts: CountTable;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#counts = new CountTable(kernel, BUCKET_BITS);
    this.parts = [this.#counts];
  }

  add(text: string, label: Label, amount: number): void {
    this.#counts.add(textKey(this.#kernel, text), label, amount);
  }

  count(text: string, label: Label): number {
    return this.#counts.count(textKey(this.#kernel, text), label);
  }
}
