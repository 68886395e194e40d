import { type Fate, floodOdds, MIN_FLOOD_JUNK } from "../../core/decision/flood.ts";
import type { Label } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { settlingTime } from "../learning/settling.ts";
import { groupBy } from "../lists.ts";
import { type DecisionRecord, wasCaught } from "../state/decision-record.ts";

/** Far enough back to get past a week of mail that has not settled. */
const RECORDS_SEARCHED = 1000;

function hasSettled(record: DecisionRecord, now: number): boolean {
  return settlingTime(record.at, wasCaught(record) ? "junk" : "ordinary") <= now;
}

/** Undefined while it is too early to say. */
function fateOf(record: DecisionRecord, learned: Label | undefined, now: number): Fate | undefined {
  const label = record.userLabel ?? learned;
  if (label) return label;
  const wasFiled = !wasCaught(record) && record.folderId !== record.originFolderId;
  if (record.seenByUser || record.outcome === "undone" || wasFiled) return "good";
  const isUnchecked = record.dueAt !== undefined && record.dueAt <= now;
  return hasSettled(record, now) && !isUnchecked ? "ignored" : undefined;
}

/** Junk is clicked at once and good mail shows only in days, so no junk counts past the first open fate. */
function knownFates(fates: (Fate | undefined)[]): Fate[] {
  const firstOpen = fates.includes(undefined) ? fates.indexOf(undefined) : fates.length;
  return fates.filter((fate, index): fate is Fate => index < firstOpen || fate === "good");
}

/** The flood odds of each account that has any. They matter only until the model is ready. */
export async function floodOddsByAccount(app: App): Promise<Map<string, number | undefined>> {
  const byAccount = new Map<string, number | undefined>();
  const { good, junk, needed } = app.learner.filter.readiness();
  if (good >= needed || junk < MIN_FLOOD_JUNK) return byAccount;
  const now = app.host.now();
  const recent = await app.store.recentDecisions(RECORDS_SEARCHED);
  const arrivals = recent.filter(({ sorted, scanned }) => sorted && !scanned).reverse();
  // One burst of junk says nothing of a mailbox: its history must span days.
  const histories = [...groupBy(arrivals, ({ accountId }) => accountId)].filter(
    ([, [oldest]]) => oldest && hasSettled(oldest, now),
  );
  for (const [accountId, records] of histories) {
    const entries = await app.learner.lessonsByHeader(records.map(({ headerKey }) => headerKey));
    const labels = new Map<string | undefined, Label>(entries.map(({ key, lesson }) => [key, lesson.label]));
    const fates = records.map((record) => fateOf(record, labels.get(record.key), now));
    byAccount.set(accountId, floodOdds(knownFates(fates)));
  }
  return byAccount;
}
