import type { App } from "../app.ts";
import { groupBy } from "../lists.ts";
import { locate } from "../locating.ts";
import { ProblemError, type Tally } from "../protocol.ts";
import { notFound, place, sendHome, sumTallies } from "../sorting/returning.ts";
import { canUndo, type DecisionRecord } from "../state/decision-record.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import { saveRecords } from "../state/saving.ts";

/** An undone move teaches nothing, but is final: the message is never moved again. */
async function takeBack(app: App, records: DecisionRecord[]): Promise<Tally> {
  const located = await locate(app, records);
  const tally = await sendHome(app, located);
  const home = located.filter(
    ({ record, message }) => record.outcome === "marked" || record.folderId !== message.folderId,
  );
  await saveRecords(
    app,
    home.map(({ record }) => Object.assign(record, { outcome: "undone", dueAt: undefined })),
  );
  return sumTallies([tally, notFound(Math.max(0, records.length - located.length))]);
}

export function undoMoves(app: App, ids: string[]): Promise<Tally> {
  return app.turns.take(async () => {
    const records = (await app.store.decisions(ids)).filter(canUndo);
    return sumTallies([await takeBack(app, records), notFound(ids.length - records.length)]);
  });
}

/** Puts clicked messages back where they were, flagged as they were. */
async function restoreClicked(app: App, entries: JournalEntry[]): Promise<Tally> {
  const keys = new Set(entries.map(({ key }) => key));
  const namesakes = await app.store.decisionsByHeader(entries.map(({ headerKey }) => headerKey));
  const records = namesakes.filter(({ key, beforeClick }) => key && keys.has(key) && beforeClick);
  const located = await locate(app, records);
  const tallies: Tally[] = [];
  for (const [junk, group] of groupBy(located, ({ record }) => record.beforeClick?.junk === true)) {
    tallies.push(await place(app, group, junk, ({ record }) => record.beforeClick?.folderId));
  }
  for (const record of records)
    Object.assign(record, { userLabel: record.beforeClick?.userLabel, beforeClick: undefined });
  await saveRecords(app, records);
  return sumTallies([...tallies, notFound(Math.max(0, records.length - located.length))]);
}

async function undoLessons(app: App, batchId: string, wereClicks: boolean): Promise<Tally> {
  const entries = (await app.store.lessonsAfter(0)).filter((entry) => entry.batchId === batchId);
  const { failed, problem } = await restoreClicked(app, wereClicks ? entries : []);
  await app.learner.remove(entries, true);
  await app.jobs.start({ kind: "rebuild" });
  return { done: entries.length - failed, failed, problem };
}

export async function undoBatch(app: App, id: string): Promise<Tally> {
  await app.jobs.stop((job) => job.id === id);
  return app.turns.take(async () => {
    const batch = app.state.current.batches.find((candidate) => candidate.id === id);
    if (!batch) throw new ProblemError("jobNotFound");
    const isMoves = batch.kind === "moves";
    const moved = isMoves
      ? (await app.store.allDecisions()).filter((r) => r.batchId === id && canUndo(r))
      : [];
    const tally = await (isMoves ? takeBack(app, moved) : undoLessons(app, id, batch.kind === "clicks"));
    if (batch.kind === "firstRun") await app.state.set({ firstRun: "declined" });
    // Moves that failed can be tried again.
    if (!isMoves || tally.problem?.code !== "moveFailed") {
      await app.state.set({ batches: app.state.current.batches.filter((other) => other.id !== id) });
    }
    return tally;
  });
}
