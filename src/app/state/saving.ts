import type { App } from "../app.ts";
import { backOffMs } from "../time.ts";
import type { DecisionRecord } from "./decision-record.ts";

/** About two days of trying. */
const MAX_ATTEMPTS = 60;

/** Schedules another attempt, later each time, until there have been too many. */
export function retryLater(app: App, record: DecisionRecord): void {
  const attempts = record.attempts ?? 0;
  record.attempts = attempts + 1;
  record.dueAt = attempts < MAX_ATTEMPTS ? app.host.now() + backOffMs(attempts) : undefined;
}

export async function saveRecords(app: App, decisions: DecisionRecord[]): Promise<void> {
  if (decisions.length === 0) return;
  await app.store.write({ decisions });
  const dueAt = decisions.reduce((first, record) => Math.min(first, record.dueAt ?? first), Infinity);
  if (dueAt < Infinity) app.host.wakeAt(dueAt);
  app.host.changed();
}
