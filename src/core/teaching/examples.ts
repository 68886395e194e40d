import { LABELS, type Lesson } from "../lesson.ts";
import type { Mail } from "../mail/mail.ts";

export interface Example {
  lesson: Lesson;
}

/** Gives nothing for an example whose mail is gone, which is then skipped. */
export type Load<T> = (example: T) => Promise<Mail | undefined>;

/** Waiting for storage costs more than learning does. */
const LOADS_AT_ONCE = 32;

/** Each example with its mail. `onStep` is awaited after each, skipped or not. */
export async function* withMail<T>(
  examples: readonly T[],
  load: Load<T>,
  onStep: () => Promise<void> | void,
): AsyncGenerator<{ example: T; mail: Mail }> {
  for (let start = 0; start < examples.length; start += LOADS_AT_ONCE) {
    const batch = examples.slice(start, start + LOADS_AT_ONCE);
    const mails = await Promise.all(batch.map((example) => load(example)));
    for (const [offset, example] of batch.entries()) {
      const mail = mails[offset];
      if (mail) yield { example, mail };
      await onStep();
    }
  }
}

/** Spreads each class evenly over the whole, and keeps the order within it. */
export function interleave<T extends Example>(examples: readonly T[]): T[] {
  const placed = LABELS.flatMap((label) =>
    examples
      .filter((example) => example.lesson.label === label)
      .map((example, index, all) => ({ example, place: (index + 0.5) / all.length })),
  );
  return placed.sort((a, b) => a.place - b.place).map(({ example }) => example);
}
