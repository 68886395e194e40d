import type { App } from "../app.ts";
import { layouts, roleOf } from "../layout.ts";
import { gestureBatch, takeClicks } from "../learning/clicks.ts";
import type { Message } from "../ports/mailbox.ts";
import { restoreMarks, tellOfBuiltInFilter } from "../sorting/marks.ts";
import { sendHome } from "../sorting/returning.ts";
import { RecordBook } from "../state/record-book.ts";
import { saveRecords } from "../state/saving.ts";

/** Thunderbird's own Junk and Not Junk. Call it in a turn. */
export async function takeFlagClicks(
  app: App,
  messages: Message[],
  junk: boolean,
  at: number,
): Promise<void> {
  const all = await layouts(app);
  const layoutFor = ({ accountId }: Message): (typeof all)[number] | undefined =>
    all.find(({ account }) => account.id === accountId);
  const clicks = messages
    .filter((message) => layoutFor(message)?.settings.enabled)
    .map((message) => ({ message, wasJunk: !junk }));
  const label = junk ? "junk" : "good";
  const labelled = await takeClicks(app, clicks, label, gestureBatch(app, label, at));
  if (junk) return;
  // Thunderbird empties only a folder that it flags as Junk. From one found by name, we do.
  const stranded = labelled.filter(({ message }) => {
    const layout = layoutFor(message);
    return layout && roleOf(layout, message.folderId) === "junk" && layout.junk?.role !== "junk";
  });
  await sendHome(app, stranded);
}

/** A flag set or cleared by the built-in filter or a message filter teaches nothing. Call it in a turn. */
export async function takeMachineFlags(app: App, messages: Message[], junk: boolean): Promise<void> {
  const book = await RecordBook.open(app, messages);
  if (!junk) {
    const cleared = messages.flatMap((message) =>
      book.placedLike(message).map((record) => ({ record, message })),
    );
    return restoreMarks(app, cleared);
  }
  const records = messages.map((message) => book.findOrAdd({ message, obstacle: "unreadable" }));
  for (const record of records) record.machineFlagged = true;
  await saveRecords(app, records);
  await tellOfBuiltInFilter(app);
}
