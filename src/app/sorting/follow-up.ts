import type { App } from "../app.ts";
import { type Layout, layoutOf } from "../layout.ts";
import { takeClicks } from "../learning/clicks.ts";
import { learnMessages } from "../learning/lessons.ts";
import { settle, settlingTime } from "../learning/settling.ts";
import { chunksOf, groupBy } from "../lists.ts";
import { type Located, locate, locateIn } from "../locating.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { raiseNotice } from "../state/notices.ts";
import { RecordBook } from "../state/record-book.ts";
import { retryLater, saveRecords } from "../state/saving.ts";
import { DAY_MS } from "../time.ts";
import { confirmMove } from "../watching/other-devices.ts";
import { Judge, readAndScore } from "./judge.ts";
import { isFreshMark, nextMarkCheck, restoreMarks } from "./marks.ts";
import { triage } from "./triage.ts";

const RECORDS_PER_TURN = 500;
/** Mail that has shown no sign by then teaches nothing. */
const GIVE_UP_SETTLING_MS = 30 * DAY_MS;

function choreOf(record: DecisionRecord): "lesson" | "retry" | "confirm" | "mark" | "settle" | "none" {
  if (record.owed) return "lesson";
  if (record.userLabel || record.outcome === "undone") return "none";
  if (record.outcome === "moving" || record.outcome === "moveFailed") return "retry";
  if (record.obstacle === "unreadable") return "retry";
  if (record.outcome === "marked" || record.outcome === "noJunkFolder") return "mark";
  return record.outcome === "moved" && !record.confirmed ? "confirm" : "settle";
}

async function payLessons(app: App, located: Located[]): Promise<void> {
  for (const group of groupBy(located, ({ record }) => JSON.stringify(record.owed)).values()) {
    const { lesson, batchId } = group[0]?.record.owed ?? {};
    if (!lesson) continue;
    const { label } = lesson;
    if (batchId) await takeClicks(app, group, label, { id: batchId, kind: "clicks", label });
    else
      await learnMessages(
        app,
        group.map(({ message }) => ({ message, lesson })),
      );
  }
}

async function retry(app: App, layout: Layout, located: Located[]): Promise<void> {
  const messages = located
    .filter(({ record }) => record.folderId === record.originFolderId)
    .map((l) => l.message);
  const judge = await Judge.open(app);
  await triage(app, layout, await readAndScore(app, messages), await RecordBook.open(app, messages), judge);
}

/** A move that was accepted may still bounce back. It is then reported and not tried again. */
async function confirm(app: App, layout: Layout, records: DecisionRecord[]): Promise<void> {
  for (const { record, message } of await locate(app, records)) confirmMove(record, message);
  const missing = records.filter(({ confirmed }) => !confirmed);
  for (const [folderId, group] of groupBy(missing, (record) => record.originFolderId)) {
    const bounced = await locateIn(app, folderId, group);
    for (const { record } of bounced) Object.assign(record, { outcome: "moveFailed", folderId });
    if (bounced.length > 0) await raiseNotice(app, "moveFailed", layout.account.name);
  }
  await saveRecords(app, records);
}

async function checkMarks(app: App, located: Located[]): Promise<void> {
  await restoreMarks(app, located);
  const now = app.host.now();
  const fresh = located.map(({ record }) => record).filter((record) => isFreshMark(record, now));
  for (const record of fresh) record.dueAt = nextMarkCheck(record.actedAt ?? now, now);
  await saveRecords(app, fresh);
}

async function seeHowSettled(app: App, located: Located[]): Promise<void> {
  const settled = await settle(
    app,
    located.map(({ message }) => message),
  );
  const now = app.host.now();
  const open = located.filter(
    ({ record, message }) => !settled.has(message) && now - record.at < GIVE_UP_SETTLING_MS,
  );
  await saveRecords(
    app,
    open.map(({ record }) => Object.assign(record, { dueAt: settlingTime(now, "ordinary") })),
  );
}

async function followUpAccount(
  app: App,
  layout: Layout | undefined,
  records: DecisionRecord[],
): Promise<void> {
  const chores = groupBy(records, choreOf);
  const located = (chore: ReturnType<typeof choreOf>): Promise<Located[]> =>
    locate(app, chores.get(chore) ?? []);
  const [lessons, retries, settling] = [
    await located("lesson"),
    await located("retry"),
    await located("settle"),
  ];
  // Each chore sets a new time where it needs one.
  await saveRecords(
    app,
    records.map((record) => Object.assign(record, { dueAt: undefined })),
  );
  if (!layout?.settings.enabled) return;
  await payLessons(app, lessons);
  // Just after a move on IMAP, the message may be in no listing for a moment.
  const unfound = (chores.get("lesson") ?? []).filter(
    (record) => !lessons.some((found) => found.record === record),
  );
  for (const record of unfound) retryLater(app, record);
  await saveRecords(app, unfound);
  if (retries.length > 0 && !app.state.current.settings.paused) await retry(app, layout, retries);
  await confirm(app, layout, chores.get("confirm") ?? []);
  await checkMarks(app, await located("mark"));
  await seeHowSettled(app, settling);
}

/** Goes back to the messages whose time has come: to retry, to confirm a move, or to learn how they settled. */
export async function followUp(app: App): Promise<void> {
  if (app.jobs.isTeaching()) return;
  const due = await app.store.dueDecisions(app.host.now());
  for (const [accountId, records] of groupBy(due, (record) => record.accountId)) {
    for (const some of chunksOf(records, RECORDS_PER_TURN)) {
      await app.turns.take(async () => {
        const layout = await layoutOf(app, accountId);
        const current = await app.store.decisions(some.map(({ id }) => id));
        const stillDue = current.filter(({ dueAt }) => dueAt !== undefined && dueAt <= app.host.now());
        await followUpAccount(app, layout, stillDue);
      });
    }
  }
  const next = await app.store.nextDueTime();
  if (next !== undefined) app.host.wakeAt(next);
}
