import type { Label, Lesson } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import type { Located } from "../locating.ts";
import type { Message } from "../ports/mailbox.ts";
import { type Reading, readAll, wasRead } from "../reading.ts";
import { Senders } from "../sorting/senders.ts";
import { type Batch, continuedBatch, noteBatch } from "../state/batches.ts";
import { raiseNotice } from "../state/notices.ts";
import { RecordBook } from "../state/record-book.ts";
import { learn, oweIfUnread } from "./lessons.ts";

const GESTURE_GAP_MS = 400;

export interface Click {
  message: Message;
  /** Where the message was before the click, if the click moved it. */
  fromFolderId?: string;
  /** Its flag before the click, if the click changed it. */
  wasJunk?: boolean;
}

export function gestureBatch(app: App, label: Label, at: number): Batch {
  return continuedBatch(app, { kind: "clicks", label, at }, GESTURE_GAP_MS);
}

async function switchOffContradictedRules(app: App, readings: Reading[], label: Label): Promise<void> {
  if (app.state.current.rules.length === 0) return;
  const senders = await Senders.open(app);
  const agreeing = label === "good" ? "allow" : "block";
  for (const reading of readings) {
    for (const rule of senders.rulesFor(reading)) {
      if (rule.action === agreeing) break;
      const switchedOff = { ...rule, enabled: false, contradictedAt: app.host.now() };
      await app.state.set({
        rules: app.state.current.rules.map((other) => (other === rule ? switchedOff : other)),
      });
      await raiseNotice(app, "ruleSwitchedOff", rule.pattern);
    }
  }
}

/** Records the user's word on messages and learns it. One that cannot be read now is learned later. */
export async function takeClicks(
  app: App,
  clicks: readonly Click[],
  label: Label,
  gesture: Batch,
): Promise<Located[]> {
  if (clicks.length === 0) return [];
  const messages = clicks.map(({ message }) => message);
  const [attempts, book] = await Promise.all([readAll(app, messages), RecordBook.open(app, messages)]);
  const lesson: Lesson = { label, evidence: "click" };
  // A click whose message was moved before it could be read comes again as that move, however much later.
  const owed = attempts.map((attempt) => book.find(attempt)?.owed).find((o) => o?.lesson.label === label);
  const batch = { ...gesture, id: owed?.batchId ?? gesture.id };
  const labelled = attempts.map((attempt, index) => {
    const { message } = attempt;
    const record = book.findOrAdd(attempt);
    if (record.userLabel !== label) {
      const { fromFolderId = message.folderId, wasJunk = message.junk } = clicks[index] ?? {};
      record.beforeClick = { folderId: fromFolderId, junk: wasJunk, userLabel: record.userLabel };
      record.userLabel = label;
    }
    record.dueAt = undefined;
    oweIfUnread(app, record, attempt, { lesson, batchId: batch.id });
    return { record, message };
  });
  const readings = attempts.filter(wasRead);
  const examples = readings.map((reading) => ({ reading, lesson }));
  await learn(app, examples, batch, { decisions: labelled.map(({ record }) => record) });
  if (readings.length < attempts.length) await noteBatch(app, batch, 0);
  await switchOffContradictedRules(app, readings, label);
  return labelled;
}

/** A move out of Junk. The flag is cleared too, which keeps the built-in filter off the message. */
export async function takeRescues(app: App, clicks: readonly Click[], at: number): Promise<void> {
  await takeClicks(app, clicks, "good", gestureBatch(app, "good", at));
  await Promise.allSettled(clicks.map(({ message }) => app.mailbox.mark(message.id, { junk: false })));
}
