import type { Label } from "../lesson.ts";
import { LABEL_INDEX } from "./count-table.ts";
import { arrayPart, type Part } from "./snapshot.ts";

/** With five of each class, a full Junk folder made the filter move a good message in four. */
export const EXAMPLES_NEEDED = 10;
/** At this many good examples, the caution for having seen more junk is halved. */
const HALVING_GOOD_EXAMPLES = 20;
/** Longer runs of junk lessons come from tidying up, not from the order in which mail arrives. */
const NATURAL_JUNK_RUN = 15;
const MAX_RUN_CAUTION = 1.5;
/** Enough that the first click does not make unrelated mail unsure. */
const FIRST_CLICK_CAUTION = 2.5;
/** Until it is ready, for a filter that knows many times more junk than good mail. */
const LOPSIDED = { ratio: 9, caution: 0.5 };
/** With this many good letters, or with no other good mail, likeness to junk counts fully for a message that was written in person. */
const LETTERS_NEEDED = 30;
const [JUNK_RUN, LETTERS] = [2, 3];

/** How much the filter has been taught, and how one-sidedly. */
export class Experience {
  /** Good examples, junk examples, junk lessons since the last good one, and good letters. */
  readonly #counts = new Int32Array(4);
  readonly parts: Part[] = [arrayPart(this.#counts)];

  examples(label: Label): number {
    return this.#counts[LABEL_INDEX[label]] ?? 0;
  }

  hasOfEachClass(examples: number): boolean {
    return this.examples("good") >= examples && this.examples("junk") >= examples;
  }

  get knowsBothClasses(): boolean {
    return this.hasOfEachClass(EXAMPLES_NEEDED);
  }

  /** The log-odds to take off every score, since a filter that knows mostly junk sees junk everywhere. */
  get caution(): number {
    const [good = 0, junk = 0, junkRun = 0] = this.#counts;
    if (!this.knowsBothClasses) {
      const forFirstClicks = good === 0 && junk > 0 ? FIRST_CLICK_CAUTION / junk : 0;
      return Math.max(forFirstClicks, junk > LOPSIDED.ratio * good ? LOPSIDED.caution : 0);
    }
    const forImbalance = Math.log(junk / good) / 2 / (1 + good / HALVING_GOOD_EXAMPLES);
    const forRun = Math.min(Math.log(junkRun / NATURAL_JUNK_RUN) / 2, MAX_RUN_CAUTION);
    return Math.max(0, forImbalance, forRun);
  }

  /** From 0 for a filter that has seen no good mail that was written in person, towards 1. */
  get skillWithLetters(): number {
    // So early nothing is moved, and scores only put mail in order for review.
    const good = this.examples("good");
    if (good < EXAMPLES_NEEDED) return 1;
    return Math.min(1, (this.#counts[LETTERS] ?? 0) / Math.min(good, LETTERS_NEEDED));
  }

  countLetter(sign: 1 | -1): void {
    this.#counts[LETTERS] = Math.max(0, (this.#counts[LETTERS] ?? 0) + sign);
  }

  count(label: Label, sign: 1 | -1): void {
    this.#counts[LABEL_INDEX[label]] = Math.max(0, this.examples(label) + sign);
    if (label === "junk") this.#counts[JUNK_RUN] = Math.max(0, (this.#counts[JUNK_RUN] ?? 0) + sign);
    else if (sign > 0) this.#counts[JUNK_RUN] = 0;
  }
}
