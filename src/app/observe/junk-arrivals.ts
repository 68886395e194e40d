import type { Uses } from "../learning/parts.ts";
import type { Layout } from "../mail/folders.ts";
import { headerKeysOf, type Mirror } from "../mail/mirror.ts";
import type { Message } from "../ports/mailbox.ts";
import { withOtherSorter } from "../state/other-sorter.ts";
import { owes } from "../stored/record.ts";

async function seenInWatchedFolders(
  { mirrors }: Uses<"mirrors">,
  layout: Layout,
): Promise<(message: Message) => boolean> {
  const watched = await Promise.all(layout.watched.map(({ id }) => mirrors.of(id)));
  return ({ headerKey }) => watched.some((mirror) => mirror.hasSeen(headerKey));
}

/** The messages that Junkwise has never come across. */
export async function strangersAmong(
  parts: Uses<"mirrors" | "store">,
  layout: Layout,
  messages: Message[],
): Promise<Message[]> {
  const [records, wasSeen] = await Promise.all([
    parts.store.recordsByHeader(headerKeysOf(messages)),
    seenInWatchedFolders(parts, layout),
  ]);
  const known = new Set(records.map(({ headerKey }) => headerKey));
  return messages.filter((message) => !known.has(message.headerKey) && !wasSeen(message));
}

/** Mail that turns up in Junk is a lesson only if it was seen elsewhere first, and no program seems to have put it there. */
export async function takeJunkArrivals(
  parts: Uses<"mirrors" | "ledger">,
  layout: Layout,
  mirror: Mirror,
  messages: Message[],
): Promise<void> {
  const wasSeen = await seenInWatchedFolders(parts, layout);
  await parts.ledger.insist(async (transaction) => {
    await transaction.load(messages);
    for (const message of messages) {
      const { folderId, junk, read } = message;
      const record = transaction.findOrAdd({ message });
      // Junkwise flags what it moves, and leaves it unread unless it is set otherwise.
      const looksSorted = junk && (!read || layout.settings.markRead);
      const isOurs = owes(record, "catch", "place") || !["unjudged", "left"].includes(record.state.name);
      if (looksSorted && !isOurs && !record.machineFlagged)
        transaction.update(withOtherSorter(layout.account.id));
      const isStranger = !wasSeen(message) && !record.judgement;
      const screen = isStranger || record.machineFlagged ? { mayRescue: isStranger && !junk } : undefined;
      transaction.send(
        record,
        { type: "foundInJunk", folderId, isLesson: wasSeen(message) && !looksSorted, isRead: read, screen },
        { message },
      );
    }
    transaction.edit(mirror).include(messages);
  });
}
