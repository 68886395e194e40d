import type { Filter } from "../core/filter.ts";
import { train } from "../core/training.ts";
import { readMail } from "./assets.ts";
import { type IndexEntry, readRaw } from "./corpus-index.ts";
import { startProgress, withProgress } from "./progress.ts";
import type { LabelledMail } from "./replay.ts";

/** One at a time, so that a long index needs no more memory than a short one. */
export function* readEntries(title: string, entries: readonly IndexEntry[]): Generator<LabelledMail> {
  for (const entry of withProgress(title, entries))
    yield { label: entry.label, mail: readMail(readRaw(entry)) };
}

/** Teaches the filter as the add-on does when the user teaches it folders. */
export async function teachEntries(filter: Filter, entries: readonly IndexEntry[]): Promise<void> {
  const examples = entries.map((entry) => ({
    entry,
    lesson: { label: entry.label, evidence: "taught" as const },
  }));
  const progress = startProgress("Learning", entries.length);
  await train(filter, examples, async ({ entry }) => readMail(readRaw(entry)), progress.step).finally(
    progress.finish,
  );
}
