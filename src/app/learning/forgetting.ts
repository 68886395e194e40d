import { type Label, strengthOf } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import type { JournalEntry } from "../state/journal-entry.ts";

export const MAX_LESSONS = 20_000;
const MAX_DECISIONS = 20_000;
/** Trimming reads the whole table, so it makes some room each time. */
const KEPT_SHARE = 0.99;
/** Junk mostly rests on weaker evidence than good mail, and must not be crowded out by it. */
const MIN_CLASS_SHARE = 0.2;

/** The oldest of the weakest evidence goes first, and clicks last. */
export function lessonsToDrop(entries: readonly JournalEntry[], keep: number): JournalEntry[] {
  const left: Record<Label, number> = { good: 0, junk: 0 };
  for (const { lesson } of entries) left[lesson.label]++;
  const ranked = entries.toSorted(
    (a, b) => strengthOf(a.lesson) - strengthOf(b.lesson) || a.position - b.position,
  );
  return ranked.filter(({ lesson: { label } }) => {
    const goes = left.good + left.junk > keep && left[label] > keep * MIN_CLASS_SHARE;
    if (goes) left[label]--;
    return goes;
  });
}

function isRescue({ userLabel, outcome }: DecisionRecord): boolean {
  return userLabel === "good" || outcome === "undone";
}

export async function enforceCaps(app: App): Promise<void> {
  const { store, learner } = app;
  if ((await store.lessonCount()) > MAX_LESSONS) {
    await learner.remove(lessonsToDrop(await store.lessonsAfter(0), MAX_LESSONS * KEPT_SHARE), false);
  }
  if ((await store.decisionCount()) > MAX_DECISIONS) {
    const all = await store.allDecisions();
    const oldestFirst = all.filter((record) => !isRescue(record)).reverse();
    const surplus = oldestFirst.slice(0, all.length - MAX_DECISIONS * KEPT_SHARE);
    await store.write({ removedDecisions: surplus.map(({ id }) => id) });
  }
}

async function forget(
  app: App,
  matches: (item: { key?: string; accountId: string }) => boolean,
): Promise<void> {
  const entries = (await app.store.lessonsAfter(0)).filter(matches);
  const removedDecisions = (await app.store.allDecisions()).filter(matches).map(({ id }) => id);
  await app.learner.remove(entries, false, { removedDecisions });
  // Only a rebuild clears the last trace from the maximum-entropy weights.
  await app.jobs.start({ kind: "rebuild" });
}

export function forgetMessage(app: App, key: string): Promise<void> {
  return forget(app, (item) => item.key === key);
}

export async function forgetAccount(app: App, accountId: string): Promise<void> {
  const { [accountId]: _sent, ...sent } = app.state.current.sent;
  const { [accountId]: _known, ...authenticators } = app.state.current.authenticators;
  await app.state.set({ sent, authenticators });
  await forget(app, (item) => item.accountId === accountId);
}
