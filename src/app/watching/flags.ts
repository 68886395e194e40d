import type { App } from "../app.ts";
import { layouts, roleOf } from "../layout.ts";
import { gestureBatch, takeClicks } from "../learning/clicks.ts";
import type { Message } from "../ports/mailbox.ts";
import { liveMessages } from "../reading.ts";
import { sendHome } from "../sorting/returning.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { raiseNotice } from "../state/notices.ts";
import { RecordBook } from "../state/record-book.ts";
import { saveRecords } from "../state/saving.ts";
import { MINUTE_MS } from "../time.ts";

/** Later than this, a cleared mark is likelier the user's click in the junk column than the built-in filter. */
const OVERWRITE_WINDOW_MS = 2 * MINUTE_MS;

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
  let isBuiltInFilter = junk;
  if (junk) {
    const records = messages.map((message) => book.findOrAdd({ message, obstacle: "unreadable" }));
    for (const record of records) record.machineFlagged = true;
    await saveRecords(app, records);
  } else {
    const now = app.host.now();
    const overwritten = messages.filter((message) =>
      book.placedLike(message).some((r) => isMarkedByUs(r) && now - (r.actedAt ?? 0) < OVERWRITE_WINDOW_MS),
    );
    await restoreMarks(app, overwritten);
    isBuiltInFilter = overwritten.length > 0;
  }
  if (isBuiltInFilter && !app.state.current.toldOfBuiltInFilter) {
    await app.state.set({ toldOfBuiltInFilter: true });
    await raiseNotice(app, "builtInFilter");
  }
}

function isMarkedByUs({ outcome, userLabel }: DecisionRecord): boolean {
  return userLabel !== "good" && ["marked", "moved", "noJunkFolder", "moveFailed"].includes(outcome);
}

async function restoreMarks(app: App, messages: Message[]): Promise<void> {
  const ids = messages.map(({ id }) => id);
  const cleared = (await liveMessages(app, ids)).filter(({ junk }) => !junk);
  await Promise.allSettled(cleared.map(({ id }) => app.mailbox.mark(id, { junk: true })));
}
