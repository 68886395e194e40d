import type { Filter } from "./filter.ts";
import type { Lesson } from "./lesson.ts";
import type { Mail } from "./mail/mail.ts";

/** Waiting for storage costs more than learning does. */
const LOADS_AT_ONCE = 32;

/** Its multiples fall evenly between whole numbers, however many are taken. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Spreads each class, and each period of it, evenly over the whole. The last examples set the calibration, and
 * if they were all of one season the filter would be too sure of the mail of other seasons.
 */
function scatter<T extends { lesson: Lesson }>(examples: readonly T[]): T[] {
  const placed = (["good", "junk"] as const).flatMap((label) =>
    examples
      .filter((example) => example.lesson.label === label)
      .map((example, index) => ({ example, place: (index * GOLDEN_RATIO + 0.5) % 1 })),
  );
  return placed.sort((a, b) => a.place - b.place).map(({ example }) => example);
}

/**
 * Teaches many examples, with the same result however their classes are mixed. An example for which `load`
 * gives nothing is skipped. `onStep` may wait, to keep a page responsive, or throw, to cancel.
 */
export async function train<T extends { lesson: Lesson }>(
  filter: Filter,
  examples: readonly T[],
  load: (example: T) => Promise<Mail | undefined>,
  onStep?: (done: number, total: number) => Promise<void> | void,
): Promise<void> {
  const ordered = scatter(examples);
  for (let start = 0; start < ordered.length; start += LOADS_AT_ONCE) {
    const batch = ordered.slice(start, start + LOADS_AT_ONCE);
    const mails = await Promise.all(batch.map((example) => load(example)));
    for (const [index, { lesson }] of batch.entries()) {
      const mail = mails[index];
      if (mail) filter.learn(mail, lesson);
      await onStep?.(start + index + 1, ordered.length);
    }
  }
}
