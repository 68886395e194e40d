import { probabilityOf } from "../../core/decision/cost.ts";
import type { App } from "../app.ts";
import { layoutOf, layoutOfFolder } from "../layout.ts";
import { chunksOf } from "../lists.ts";
import type { Message } from "../ports/mailbox.ts";
import { type Answer, type GivenMessages, ProblemError, type ScanHit, type Tally } from "../protocol.ts";
import { liveMessages, messagesOf, readAll } from "../reading.ts";
import { catchJunk } from "../sorting/catching.ts";
import { Judge, type Judgement, readAndScore } from "../sorting/judge.ts";
import { notFound, sumTallies } from "../sorting/returning.ts";
import { captionOf, RecordBook } from "../state/record-book.ts";
import { MESSAGES_PER_TURN } from "../turns.ts";
import type { Progress } from "./jobs.ts";

export interface Hit {
  message: Message;
  judgement: Judgement;
}

/** Judges messages as they would be judged now, and changes nothing. */
async function judgeAll(app: App, messages: readonly Message[]): Promise<Hit[]> {
  const [attempts, book, judge] = await Promise.all([
    readAndScore(app, messages),
    RecordBook.open(app, messages),
    Judge.open(app),
  ]);
  return attempts.map((attempt) => ({
    message: attempt.message,
    judgement: judge.judge(attempt, book.userLabel(attempt)),
  }));
}

export async function judgeMessages(app: App, given: GivenMessages): Promise<Answer<"judgeMessages">> {
  const { messages, gone } = await messagesOf(app, given);
  if (gone > 0) throw new ProblemError("messageNotFound");
  const verdicts: Answer<"judgeMessages"> = [];
  for (const some of chunksOf(messages, MESSAGES_PER_TURN)) {
    const judged = await judgeAll(app, some);
    verdicts.push(
      ...judged.map(({ judgement: { verdict, facts } }) => ({ verdict, logOdds: facts.logOdds })),
    );
  }
  return verdicts;
}

export async function runFolderScan(app: App, folderId: string, progress: Progress): Promise<Hit[]> {
  await layoutOfFolder(app, folderId);
  const messages = await app.mailbox.list(folderId);
  const hits: Hit[] = [];
  let done = 0;
  let skipped = 0;
  for (const some of chunksOf(messages, MESSAGES_PER_TURN)) {
    await progress.report({ done, skipped, total: messages.length });
    const judged = await judgeAll(app, some);
    hits.push(...judged.filter(({ judgement }) => judgement.verdict === "junk"));
    done += some.length;
    skipped += judged.filter(({ judgement }) => judgement.obstacle === "unreadable").length;
  }
  await progress.report({ done, skipped });
  // The likeliest mistakes come first.
  return hits.sort((a, b) => a.judgement.facts.logOdds - b.judgement.facts.logOdds);
}

/** Scans again where the page has been suspended since, and lost the result. */
async function hitsOf(app: App, jobId: string): Promise<Hit[]> {
  const task = app.state.current.jobs.find(({ id, state }) => id === jobId && state === "done")?.task;
  if (task?.kind !== "scan") throw new ProblemError("jobNotFound");
  const hits =
    app.jobs.hits.get(jobId) ??
    (await runFolderScan(app, task.folderId, { id: jobId, report: async () => {} }));
  app.jobs.hits.set(jobId, hits);
  return hits;
}

export async function scanHits(app: App, jobId: string): Promise<ScanHit[]> {
  return (await hitsOf(app, jobId)).map(({ message, judgement: { facts, reason } }) => ({
    id: String(message.id),
    ...captionOf(message),
    probability: probabilityOf(facts.logOdds),
    reason,
  }));
}

async function catchHits(app: App, hits: Hit[]): Promise<Tally> {
  const judgements = new Map(hits.map(({ message, judgement }) => [message.id, judgement]));
  const messages = await liveMessages(app, [...judgements.keys()]);
  const layout = messages[0] && (await layoutOf(app, messages[0].accountId));
  if (!layout) return notFound(hits.length);
  const book = await RecordBook.open(app, messages);
  const attempts = (await readAll(app, messages)).filter((attempt) => book.userLabel(attempt) !== "good");
  const junk = attempts.map((attempt) => {
    const { message } = attempt;
    const record = book.findOrAdd(attempt);
    if (!record.sorted) Object.assign(record, judgements.get(message.id), { sorted: true, scanned: true });
    return { message, record: Object.assign(record, { originFolderId: message.folderId }) };
  });
  const moving = { ...layout, settings: { ...layout.settings, action: "move" as const } };
  return sumTallies([await catchJunk(app, moving, junk), notFound(hits.length - junk.length)]);
}

export async function moveScanHits(app: App, jobId: string, ids: string[]): Promise<Tally> {
  const all = await hitsOf(app, jobId);
  const chosen = new Set(ids);
  const isChosen = ({ message }: Hit): boolean => chosen.has(String(message.id));
  const tallies: Tally[] = [];
  for (const some of chunksOf(all.filter(isChosen), MESSAGES_PER_TURN)) {
    tallies.push(await app.turns.take(() => catchHits(app, some)));
  }
  app.jobs.hits.set(
    jobId,
    all.filter((hit) => !isChosen(hit)),
  );
  return sumTallies(tallies);
}
