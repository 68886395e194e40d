import type { Filter } from "./filter.ts";
import type { Lesson } from "./lesson.ts";
import type { Mail } from "./mail/mail.ts";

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
  let done = 0;
  for (const example of interleave(examples)) {
    const mail = await load(example);
    if (mail) filter.learn(mail, example.lesson);
    await onStep?.(++done, examples.length);
  }
}
