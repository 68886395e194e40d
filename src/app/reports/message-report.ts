import { probabilityOf } from "../../core/decision/cost.ts";
import type { App } from "../app.ts";
import { layoutOf, roleOf } from "../layout.ts";
import { type MessageReport, ProblemError, type Verdict } from "../protocol.ts";
import { type ReadAttempt, type Reading, read } from "../reading.ts";
import { Judge, type Judgement } from "../sorting/judge.ts";
import { captionOf, RecordBook } from "../state/record-book.ts";
import { rowOf } from "./decisions.ts";

/** The shown message is judged again after every change, and may be large. */
const lastReadings = new WeakMap<App, Reading>();

async function judgeOne(
  app: App,
  messageId: number,
): Promise<{ attempt: ReadAttempt; book: RecordBook; judged: Judgement }> {
  const message = await app.mailbox.message(messageId);
  if (!message) throw new ProblemError("messageNotFound");
  const last = lastReadings.get(app);
  const [attempt, book, judge] = await Promise.all([
    last?.message.id === messageId ? last : read(app, message),
    RecordBook.open(app, [message]),
    Judge.open(app),
  ]);
  if (attempt.mail) lastReadings.set(app, attempt);
  return { attempt, book, judged: judge.judge(attempt, book.userLabel(attempt)) };
}

export async function messageReport(app: App, messageId: number): Promise<MessageReport> {
  const { attempt, book, judged } = await judgeOne(app, messageId);
  const { message } = attempt;
  const { facts, ...judgement } = judged;
  const layout = await layoutOf(app, message.accountId);
  const record = book.find(attempt);
  const entry = book.entry(attempt);
  return {
    ...captionOf(message),
    inJunkFolder: layout !== undefined && roleOf(layout, message.folderId) === "junk",
    decision: record?.sorted ? rowOf(record) : undefined,
    now: { ...judgement, probability: probabilityOf(facts.logOdds) },
    explanation:
      attempt.mail && !attempt.mail.obstacle ? app.learner.filter.explain(attempt.mail) : undefined,
    lesson: entry && { key: entry.key, ...entry.lesson },
  };
}

/** The word on the message's button, which agrees with the panel behind it. */
export async function shownVerdict(app: App, messageId: number): Promise<Verdict | undefined> {
  try {
    return (await judgeOne(app, messageId)).judged.verdict;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
