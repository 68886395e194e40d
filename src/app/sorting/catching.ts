import type { App } from "../app.ts";
import type { Layout } from "../layout.ts";
import type { Located } from "../locating.ts";
import { problemOf, type Tally } from "../protocol.ts";
import { addToBatch, continuedBatch } from "../state/batches.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { clearNotices, raiseNotice } from "../state/notices.ts";
import { retryLater, saveRecords } from "../state/saving.ts";
import { MINUTE_MS, SECOND_MS } from "../time.ts";
import { nextMarkCheck } from "./marks.ts";

const CONFIRM_MOVE_AFTER_MS = MINUTE_MS;
const BURST_GAP_MS = 10 * SECOND_MS;

/** Marks messages of one account as junk and moves them, as far as its settings and folders allow. */
export async function catchJunk(app: App, layout: Layout, junk: readonly Located[]): Promise<Tally> {
  if (junk.length === 0) return { done: 0, failed: 0 };
  const { account, settings } = layout;
  const now = app.host.now();
  const records = [...new Set(junk.map(({ record }) => record))];
  const batch = continuedBatch(app, { kind: "moves", at: now }, BURST_GAP_MS);
  const settle = async (changes: Partial<DecisionRecord>): Promise<void> => {
    for (const record of records) Object.assign(record, changes);
    await saveRecords(app, records);
  };

  // The intent is stored first, so that a crash at any later point is picked up where it happened.
  await settle({ outcome: "moving", actedAt: now, dueAt: now + CONFIRM_MOVE_AFTER_MS, confirmed: false });
  const destination = settings.action === "move" ? layout.junk : undefined;
  const stranded = settings.action === "move" && !destination;
  const flags = settings.markRead && !stranded ? ({ junk: true, read: true } as const) : { junk: true };
  try {
    // The move follows the marks at once, which leaves the built-in filter no time to overwrite them.
    await Promise.all(junk.map(({ message }) => app.mailbox.mark(message.id, flags)));
    const ids = junk.map(({ message }) => message.id);
    if (destination) await app.mailbox.move(ids, destination.id);
  } catch (error) {
    for (const record of records) retryLater(app, record);
    await settle({ outcome: "moveFailed" });
    await raiseNotice(app, "moveFailed", account.name);
    return { done: 0, failed: junk.length, problem: { code: "moveFailed", detail: problemOf(error).detail } };
  }

  if (stranded) {
    await settle({ outcome: "noJunkFolder", dueAt: nextMarkCheck(now, now) });
    await raiseNotice(app, "noJunkFolder", account.name);
    return { done: 0, failed: junk.length, problem: { code: "noJunkFolder", detail: account.name } };
  }
  await settle(
    destination
      ? { outcome: "moved", batchId: batch.id, folderId: destination.id }
      : { outcome: "marked", batchId: batch.id, dueAt: nextMarkCheck(now, now) },
  );
  await addToBatch(app, batch, records.length);
  await clearNotices(app, ({ kind, detail }) => kind === "moveFailed" && detail === account.name);
  return { done: junk.length, failed: 0 };
}
