import type { Filter } from "./filter.ts";
import type { Lesson } from "./lesson.ts";
import type { Mail } from "./mail/mail.ts";

/** Waiting for storage costs more than learning does. */
const LOADS_AT_ONCE = 32;

/** Spreads each class evenly over the whole, keeping its order. */
function interleave<T extends { lesson: Lesson }>(examples: readonly T[]): T[] {
  const placed = (["good", "junk"] as const).flatMap((label) =>
    examples
      .filter((example) => example.lesson.label === label)
      .map((example, index, all) => ({ example, place: (index + 0.5) / all.length })),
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
  const ordered = interleave(examples);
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
