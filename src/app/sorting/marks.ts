import type { App } from "../app.ts";
import type { Located } from "../locating.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { raiseNotice } from "../state/notices.ts";
import { MINUTE_MS, SECOND_MS } from "../time.ts";

// The built-in filter may overwrite our mark with its own verdict: by an event, or silently through the server.

/** Later than this, a cleared mark is likelier the user's doing, in the junk column or on another device. */
const OVERWRITE_WINDOW_MS = 3 * MINUTE_MS;
const FIRST_CHECK_MS = 3 * SECOND_MS;

export function isFreshMark({ outcome, userLabel, actedAt = 0 }: DecisionRecord, now: number): boolean {
  const isMarked = outcome === "marked" || outcome === "noJunkFolder" || outcome === "moved";
  return isMarked && userLabel !== "good" && now - actedAt < OVERWRITE_WINDOW_MS;
}

/** Each wait is as long as all those before it. */
export function nextMarkCheck(actedAt: number, now: number): number {
  return now + Math.max(FIRST_CHECK_MS, now - actedAt);
}

export async function tellOfBuiltInFilter(app: App): Promise<void> {
  if (app.state.current.toldOfBuiltInFilter) return;
  await app.state.set({ toldOfBuiltInFilter: true });
  await raiseNotice(app, "builtInFilter");
}

export async function restoreMarks(app: App, located: readonly Located[]): Promise<void> {
  const now = app.host.now();
  const cleared = located.filter(({ record, message }) => !message.junk && isFreshMark(record, now));
  await Promise.allSettled(cleared.map(({ message }) => app.mailbox.mark(message.id, { junk: true })));
  if (cleared.length > 0) await tellOfBuiltInFilter(app);
}
