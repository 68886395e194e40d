import type { Lesson } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import type { Message } from "../ports/mailbox.ts";
import type { Changes } from "../ports/store.ts";
import { readAll, wasRead } from "../reading.ts";
import { addToBatch, type Batch } from "../state/batches.ts";
import { clearNotices } from "../state/notices.ts";
import { DAY_MS } from "../time.ts";
import type { Example } from "./learner.ts";

export async function learn(app: App, examples: Example[], batch?: Batch, also?: Changes): Promise<void> {
  const now = app.host.now();
  const entries = await app.learner.learn(examples, now, batch?.id, also);
  app.host.changed();
  if (entries.length > 0)
    await clearNotices(app, ({ kind }) => kind === "diskFull" || kind === "storageFailed");
  if (batch) await addToBatch(app, batch, entries.length);
  // Relabelling corrects the maximum-entropy branch only roughly.
  const hasDrifted = entries.some(({ replaced }) => replaced);
  if (hasDrifted && !app.state.current.rebuildDueAt) await app.state.set({ rebuildDueAt: now + DAY_MS });
}

/** Learns those of the messages that can be read. */
export async function learnMessages(app: App, messages: readonly Message[], lesson: Lesson): Promise<void> {
  if (messages.length === 0) return;
  const readings = (await readAll(app, messages)).filter(wasRead);
  await learn(
    app,
    readings.map((reading) => ({ reading, lesson })),
  );
}
