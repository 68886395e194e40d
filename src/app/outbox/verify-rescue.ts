import type { Uses } from "../learning/parts.ts";
import { type ClickOn, gestureBatch, recordClicks } from "../lifecycle/clicks.ts";
import { isNext } from "../lifecycle/effects.ts";
import { hasOtherSorter } from "../state/other-sorter.ts";
import { done, type Errand, effectOf, type Finds, fail, find } from "./errand.ts";

/**
 * Another device's move shows only as a message that turns up in one folder and vanishes from another, in either
 * order and perhaps long apart. Once both are seen, a move out of Junk is the user's Not Junk.
 */
export async function verifyRescue(
  parts: Finds & Uses<"ledger" | "state" | "mirrors">,
  errand: Errand,
): Promise<void> {
  const { layout, records } = errand;
  const junk = layout.junk && (await parts.mirrors.of(layout.junk.id));
  const { found } = await find(parts, errand, (record) => [effectOf<"verifyRescue">(record).folderId]);
  await parts.ledger.insist(async (transaction) => {
    await transaction.load(records);
    const { now } = transaction;
    const clicks: ClickOn[] = [];
    for (const record of records) {
      const latest = transaction.latest(record);
      if (!latest || !isNext(latest, effectOf(record))) continue;
      const message = found.find((item) => item.record === record)?.message;
      if (!message || !junk) transaction.send(record, done(record));
      else if (junk.has(record.headerKey) || !junk.hasDeparted(record.headerKey))
        await fail(transaction, [record], "unexpected");
      // Another Junkwise clears the flag on Not Junk, an undo and a rescue alike, and only the first is a lesson.
      else if (
        (message.hasRescueTag && !record.wasRescued && !record.tags?.includes("rescued")) ||
        (!message.junk && hasOtherSorter(parts.state.current, layout.account.id, now))
      )
        transaction.send(record, { type: "takenBack", folderId: message.folderId });
      else
        clicks.push({ attempt: { message }, record, before: { folderId: junk.stored.folderId }, to: "here" });
    }
    await recordClicks(transaction, clicks, gestureBatch(parts.state.current, "good", now));
  });
  if (layout.junk && records.some((record) => effectOf(record).failures === 0))
    parts.mailbox.refresh(layout.junk.id);
}
