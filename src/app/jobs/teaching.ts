import { type Label, type Lesson, supersedes } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { layoutOfFolder } from "../layout.ts";
import { MAX_LESSONS } from "../learning/forgetting.ts";
import type { Example } from "../learning/learner.ts";
import { type Assignment, learn } from "../learning/lessons.ts";
import { chunksOf, groupBy } from "../lists.ts";
import type { GivenMessages, Tally } from "../protocol.ts";
import { messagesOf, readAll, wasRead } from "../reading.ts";
import { noteAuthenticators } from "../sorting/senders.ts";
import type { Batch } from "../state/batches.ts";
import { LESSONS_PER_TURN } from "../turns.ts";
import type { Progress } from "./jobs.ts";

/** One folder may fill this much of the journal, with its newest mail. */
const MAX_FROM_FOLDER = MAX_LESSONS / 2;
/** So many lessons of one class in a row would tilt the online learners until the next rebuild. */
const LOPSIDED_RUN = 20;

export async function rebuild(
  app: App,
  onStep: (done: number, total: number) => Promise<void>,
): Promise<void> {
  await app.learner.rebuild(app.turns, onStep);
  await app.state.set({ rebuildDueAt: 0 });
}

/** Leaves out what is already learned, which is what makes a resumed job quick. */
async function readUnlearned(
  app: App,
  assignments: Assignment[],
  namesakes: Map<number, Assignment[]>,
): Promise<{ examples: Example[]; unread: number }> {
  const entries = await app.learner.lessonsByHeader(assignments.map(({ message }) => message.headerKey));
  const open = assignments.filter(({ message: { headerKey }, lesson }) => {
    const learned = entries.filter(
      (entry) => entry.headerKey === headerKey && !supersedes(lesson, entry.lesson),
    );
    return learned.length < (namesakes.get(headerKey)?.length ?? 1);
  });
  const attempts = await readAll(
    app,
    open.map(({ message }) => message),
  );
  const examples = open.flatMap(({ lesson }, index) => {
    const reading = attempts[index];
    return reading && wasRead(reading) ? [{ reading, lesson }] : [];
  });
  return { examples, unread: open.length - examples.length };
}

/** Learns messages in the order given, while it reads the next few. Returns how many could not be read. */
export async function teach(
  app: App,
  assignments: Assignment[],
  batch: Batch,
  progress?: Progress,
): Promise<number> {
  const namesakes = groupBy(assignments, ({ message }) => message.headerKey);
  const chunks = chunksOf(assignments, LESSONS_PER_TURN);
  let done = 0;
  let skipped = 0;
  await progress?.report({ done, total: assignments.length });
  let ahead: ReturnType<typeof readUnlearned> | undefined;
  for (const [index, some] of chunks.entries()) {
    const { examples, unread } = await (ahead ?? readUnlearned(app, some, namesakes));
    const next = chunks[index + 1];
    ahead = next && readUnlearned(app, next, namesakes);
    // Nothing waits for it if the job is cancelled first.
    ahead?.catch(() => {});
    await app.turns.take(async () => {
      await learn(app, examples, batch);
      await noteAuthenticators(
        app,
        examples.map(({ reading }) => reading),
      );
    });
    done += some.length;
    skipped += unread;
    await progress?.report({ done, skipped });
  }
  return skipped;
}

/** Replays the journal with the classes interleaved, unless the batch taught nothing new. */
export async function rebuildAfter(app: App, batch: Batch, progress: Progress): Promise<void> {
  if (app.state.current.batches.some(({ id }) => id === batch.id))
    await rebuild(app, () => progress.report({}));
}

export async function runTeachFolder(
  app: App,
  folderId: string,
  label: Label,
  progress: Progress,
): Promise<void> {
  await layoutOfFolder(app, folderId);
  const listed = await app.mailbox.list(folderId);
  const newest = new Set(listed.toSorted((a, b) => b.date - a.date).slice(0, MAX_FROM_FOLDER));
  const lesson: Lesson = { label, evidence: "taught" };
  const assignments = listed.filter((message) => newest.has(message)).map((message) => ({ message, lesson }));
  const batch: Batch = { id: progress.id, kind: "teach", label };
  await teach(app, assignments, batch, progress);
  await rebuildAfter(app, batch, progress);
}

export async function teachMessages(app: App, given: GivenMessages, label: Label): Promise<Tally> {
  const lesson: Lesson = { label, evidence: "taught" };
  const { messages, gone } = await messagesOf(app, given);
  const assignments = messages.map((message) => ({ message, lesson }));
  const done =
    assignments.length - (await teach(app, assignments, { id: crypto.randomUUID(), kind: "teach", label }));
  if (done >= LOPSIDED_RUN) await app.jobs.start({ kind: "rebuild" });
  const failed = gone + messages.length - done;
  return { done, failed, problem: failed > 0 ? { code: "messageUnreadable", detail: "" } : undefined };
}
