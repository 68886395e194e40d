import { probabilityOf } from "../../core/decision/cost.ts";
import type { App } from "../app.ts";
import { layoutOf, roleOf } from "../layout.ts";
import { type MessageReport, ProblemError, type Verdict } from "../protocol.ts";
import { read } from "../reading.ts";
import { Judge } from "../sorting/judge.ts";
import { captionOf, RecordBook } from "../state/record-book.ts";
import { rowOf } from "./decisions.ts";

export async function messageReport(app: App, messageId: number): Promise<MessageReport> {
  const message = await app.mailbox.message(messageId);
  if (!message) throw new ProblemError("messageNotFound");
  const [attempt, book, judge, layout] = await Promise.all([
    read(app, message),
    RecordBook.open(app, [message]),
    Judge.open(app),
    layoutOf(app, message.accountId),
  ]);
  const { facts, ...judgement } = judge.judge(attempt, book.userLabel(attempt));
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
export async function shownVerdict(app: App, messageId: number): Promise<Verdict> {
  return (await messageReport(app, messageId)).now.verdict;
}
