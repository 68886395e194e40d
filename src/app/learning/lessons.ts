import type { Lesson } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import type { Message } from "../ports/mailbox.ts";
import type { Changes } from "../ports/store.ts";
import { type ReadAttempt, readAll } from "../reading.ts";
import { addToBatch, type Batch } from "../state/batches.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { RecordBook } from "../state/record-book.ts";
import { retryLater } from "../state/saving.ts";
import { clearStorageFailure } from "../state/storage-failure.ts";
import { DAY_MS } from "../time.ts";
import type { Example } from "./learner.ts";

export async function learn(app: App, examples: Example[], batch?: Batch, also?: Changes): Promise<void> {
  const now = app.host.now();
  const entries = await app.learner.learn(examples, now, batch?.id, also);
  app.host.changed();
  if (entries.length > 0) await clearStorageFailure(app);
  if (batch) await addToBatch(app, batch, entries.length);
  // Relabelling corrects the maximum-entropy branch only roughly.
  const hasDrifted = entries.some(({ replaced }) => replaced);
  if (hasDrifted && !app.state.current.rebuildDueAt) await app.state.set({ rebuildDueAt: now + DAY_MS });
}

export interface Assignment {
  message: Message;
  lesson: Lesson;
}

/** Notes a lesson for later where the message could not be read, and strikes the note where it could. */
export function oweIfUnread(
  app: App,
  record: DecisionRecord,
  attempt: ReadAttempt,
  owed: DecisionRecord["owed"],
): void {
  record.owed = !attempt.mail && attempt.obstacle === "unreadable" ? owed : undefined;
  if (!record.owed) return;
  retryLater(app, record);
  if (record.dueAt) app.host.wakeAt(record.dueAt);
}

/** For evidence short of a click. What cannot be read now is learned later. */
export async function learnMessages(app: App, assignments: readonly Assignment[]): Promise<void> {
  if (assignments.length === 0) return;
  const messages = assignments.map(({ message }) => message);
  const [attempts, book] = await Promise.all([readAll(app, messages), RecordBook.open(app, messages)]);
  const examples: Example[] = [];
  const decisions: DecisionRecord[] = [];
  for (const [index, attempt] of attempts.entries()) {
    const { lesson } = assignments[index] as Assignment;
    const record = attempt.mail ? book.find(attempt) : book.findOrAdd(attempt);
    if (record?.userLabel) continue;
    if (attempt.mail) examples.push({ reading: attempt, lesson });
    if (!record) continue;
    oweIfUnread(app, record, attempt, { lesson });
    decisions.push(record);
  }
  await learn(app, examples, undefined, { decisions });
}

export function learnFoundInJunk(app: App, messages: readonly Message[]): Promise<void> {
  const lesson: Lesson = { label: "junk", evidence: "foundInJunk" };
  return learnMessages(
    app,
    messages.map((message) => ({ message, lesson })),
  );
}
