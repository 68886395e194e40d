import type { Uses } from "../learning/parts.ts";
import { groupBy } from "../lists.ts";
import { holdsKeptMail, type Layout } from "../mail/folders.ts";
import type { Located } from "../mail/locating.ts";
import { withNotice } from "../state/notices.ts";
import { done, type Errand, effectOf, type Finds, fail, find, recordsOf } from "./errand.ts";

/** Undefined where there is no such folder. */
function destinationOf(
  all: Layout[],
  { account, junk, settings }: Layout,
  { record, message }: Located,
): string | undefined {
  const { to, folderId } = effectOf<"place">(record);
  const roleOf = (id: string): ReturnType<Layout["roleOf"]> =>
    all.map((layout) => layout.roleOf(id)).find(Boolean);
  const isInJunk = roleOf(message.folderId) === "junk";
  if (to === "junk" && !isInJunk && settings.action === "move") return junk?.id ?? message.folderId;
  if (to !== "home") return message.folderId;
  if (folderId && roleOf(folderId)) return folderId;
  if (!isInJunk) return message.folderId;
  if (holdsKeptMail(roleOf(record.origin.folderId))) return record.origin.folderId;
  const own = all.find((layout) => layout.account.id === record.accountId && layout.inbox);
  return (
    own ??
    all.find((layout) => layout.account.id === account.id && layout.inbox) ??
    all.find(({ inbox }) => inbox)
  )?.inbox?.id;
}

/** Sets the junk flag as the user asked, and moves each message to its folder unless it is there already. */
export async function place(parts: Finds & Uses<"ledger">, errand: Errand): Promise<void> {
  const { mailbox, ledger, folders } = parts;
  const { layout } = errand;
  const { found, lost } = await find(parts, errand, (record) => [
    record.folderId,
    layout.junk?.id,
    effectOf<"place">(record).folderId,
    record.origin.folderId,
  ]);
  await ledger.insist((transaction) => fail(transaction, lost, "messageNotFound"));
  const all = await folders.layouts();
  for (const [folderId, group] of groupBy(found, (item) => destinationOf(all, layout, item))) {
    const records = recordsOf(group);
    try {
      await Promise.all(
        group.map(({ record, message }) =>
          mailbox.mark(message.id, { junk: effectOf<"place">(record).junk }),
        ),
      );
      const away = group.map(({ message }) => message).filter((message) => message.folderId !== folderId);
      for (const messages of groupBy(away, (message) => message.folderId).values()) {
        if (folderId)
          await mailbox.move(
            messages.map(({ id }) => id),
            folderId,
          );
      }
    } catch {
      await ledger.insist((transaction) => fail(transaction, records, "moveFailed"));
      continue;
    }
    await ledger.insist(async (transaction) => {
      if (!folderId) return fail(transaction, records, "folderNotFound");
      await transaction.load(records);
      for (const record of records) transaction.send(record, done(record, folderId));
      const wantsJunk =
        layout.settings.action === "move" &&
        records.some((record) => effectOf<"place">(record).to === "junk");
      if (wantsJunk && !layout.junk) transaction.update(withNotice("noJunkFolder", layout.account.name));
    });
  }
}
