import type { Label } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { layouts, roleOf } from "../layout.ts";
import { takeClicks } from "../learning/clicks.ts";
import { chunksOf } from "../lists.ts";
import { type Located, locate } from "../locating.ts";
import type { Message } from "../ports/mailbox.ts";
import type { Tally } from "../protocol.ts";
import { liveMessages } from "../reading.ts";
import { notFound, place, sendHome, sumTallies } from "../sorting/returning.ts";
import type { Batch } from "../state/batches.ts";
import { raiseNotice } from "../state/notices.ts";
import { saveRecords } from "../state/saving.ts";
import { MESSAGES_PER_TURN } from "../turns.ts";

async function sendToJunk(app: App, located: Located[]): Promise<Tally> {
  const all = await layouts(app);
  const stranded = new Set<string>();
  const tally = await place(app, located, true, ({ message }) => {
    const layout = all.find(({ account }) => account.id === message.accountId);
    if (layout?.settings.action !== "move" || roleOf(layout, message.folderId) === "junk")
      return message.folderId;
    if (!layout.junk) stranded.add(layout.account.name);
    return layout.junk?.id ?? message.folderId;
  });
  for (const name of stranded) await raiseNotice(app, "noJunkFolder", name);
  return tally;
}

async function labelInTurn(app: App, messages: Message[], label: Label, batch: Batch): Promise<Tally> {
  const clicks = messages.map((message) => ({ message }));
  const located = await takeClicks(app, clicks, label, batch);
  return label === "junk" ? sendToJunk(app, located) : sendHome(app, located);
}

/** Junkwise's own Junk and Not Junk, which unlike Thunderbird's also count as a confirmation. */
export async function labelMessages(app: App, messageIds: number[], label: Label): Promise<Tally> {
  const batch: Batch = { id: crypto.randomUUID(), kind: "clicks", label };
  const tallies: Tally[] = [];
  for (const ids of chunksOf(messageIds, MESSAGES_PER_TURN)) {
    await app.turns.take(async () => {
      const messages = await liveMessages(app, ids);
      tallies.push(await labelInTurn(app, messages, label, batch), notFound(ids.length - messages.length));
    });
  }
  return sumTallies(tallies);
}

export async function labelDecisions(app: App, ids: string[], label: Label): Promise<Tally> {
  const { messageIds, lost } = await app.turns.take(async () => {
    const records = await app.store.decisions(ids);
    const located = await locate(app, records);
    const missing = records.filter((record) => !located.some((item) => item.record === record));
    // They can no longer be acted on, so they leave the review list.
    await saveRecords(
      app,
      missing.map((record) => Object.assign(record, { folderId: undefined })),
    );
    return {
      messageIds: located.map(({ message }) => message.id),
      lost: ids.length - records.length + missing.length,
    };
  });
  return sumTallies([await labelMessages(app, messageIds, label), notFound(lost)]);
}
