import type { App } from "../app.ts";
import type { Layout } from "../layout.ts";
import { settlingTime } from "../learning/settling.ts";
import { type Located, locateIn } from "../locating.ts";
import type { Message } from "../ports/mailbox.ts";
import { type ReadAttempt, wasRead } from "../reading.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { clearNotices, raiseNotice } from "../state/notices.ts";
import type { RecordBook } from "../state/record-book.ts";
import { retryLater, saveRecords } from "../state/saving.ts";
import { catchJunk } from "./catching.ts";
import type { Judge } from "./judge.ts";
import { noteAuthenticators } from "./senders.ts";
import { watchForSurge } from "./surge.ts";

/** A read that fails once often works a moment later. */
const ATTEMPTS_BEFORE_NOTICE = 3;
const UNFINISHED: DecisionRecord["outcome"][] = ["moving", "moveFailed", "noJunkFolder"];

function needsVerdict(record: DecisionRecord): boolean {
  return !record.userLabel && (!record.sorted || record.obstacle === "unreadable");
}

/** Of moves that were begun earlier, those that did not get through: nothing is moved twice. */
async function stillToMove(app: App, layout: Layout, unfinished: Located[]): Promise<Located[]> {
  if (!layout.junk || unfinished.length === 0) return unfinished;
  const records = unfinished.map(({ record }) => record);
  const arrived = new Set((await locateIn(app, layout.junk.id, records)).map(({ record }) => record));
  for (const record of arrived) Object.assign(record, { outcome: "moved", folderId: layout.junk.id });
  return unfinished.filter(({ record }) => !arrived.has(record));
}

/**
 * Judges messages of one watched folder, each once, and catches the junk. Returns those that it moved.
 * Given a message again, it only finishes what was left undone.
 */
export async function triage(
  app: App,
  layout: Layout,
  attempts: readonly ReadAttempt[],
  book: RecordBook,
  judge: Judge,
): Promise<Message[]> {
  const all = attempts.map((attempt) => ({ attempt, record: book.findOrAdd(attempt) }));
  const fresh = all.filter(({ record }) => needsVerdict(record));
  const unfinished = all
    .filter(({ record }) => UNFINISHED.includes(record.outcome) && record.userLabel !== "good")
    .map(({ attempt, record }) => ({ record, message: attempt.message }));

  const junk: Located[] = [];
  for (const { attempt, record } of fresh) {
    const { message } = attempt;
    Object.assign(record, judge.judge(attempt, book.userLabel(attempt)));
    record.sorted = true;
    // It may have been opened or filed since it arrived, which matters only if it is to be moved.
    const current = record.verdict === "junk" ? await app.mailbox.message(message.id) : message;
    record.seenByUser = current !== undefined && (current.read || current.starred);
    if (record.obstacle === "unreadable") retryLater(app, record);
    else Object.assign(record, { attempts: 0, dueAt: settlingTime(record.at, "ordinary") });
    if (record.verdict !== "junk" || !current) continue;
    if (record.seenByUser) record.outcome = "alreadyRead";
    else junk.push({ record, message });
  }

  const readings = fresh.map(({ attempt }) => attempt).filter(wasRead);
  const junkedByModel = junk.filter(({ record }) => record.reason !== "blockRule").length;
  await Promise.all([watchForSurge(app, readings.length, junkedByModel), noteAuthenticators(app, readings)]);
  junk.push(...(await stillToMove(app, layout, unfinished)));
  const isHeld = app.state.current.surgeHold;
  const toCatch = new Set(isHeld ? [] : junk.map(({ record }) => record));
  if (isHeld) for (const { record } of junk) record.outcome = "held";
  await saveRecords(
    app,
    all.map(({ record }) => record).filter((record) => !toCatch.has(record)),
  );
  if (!isHeld) await catchJunk(app, layout, junk);

  const { name } = layout.account;
  if (fresh.some(({ record }) => record.attempts === ATTEMPTS_BEFORE_NOTICE))
    await raiseNotice(app, "unreadable", name);
  else if (readings.length > 0) await clearNotices(app, (n) => n.kind === "unreadable" && n.detail === name);
  return junk.filter(({ record }) => record.outcome === "moved").map(({ message }) => message);
}
