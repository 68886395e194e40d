import type { Uses } from "../learning/parts.ts";
import { withSentMail } from "../learning/sent-mail.ts";
import { type ClickOn, gestureBatch, recordClicks } from "../lifecycle/clicks.ts";
import { hasFreshMark } from "../lifecycle/effects.ts";
import { sightOf } from "../lifecycle/sights.ts";
import type { Transaction } from "../lifecycle/transaction.ts";
import { holdsKeptMail, type Layout, type Role } from "../mail/folders.ts";
import { headerKeysOf, type Mirror } from "../mail/mirror.ts";
import type { Message, Move } from "../ports/mailbox.ts";
import { withBuiltInFilterNotice } from "../state/notices.ts";
import { type MessageRecord, owes } from "../stored/record.ts";
import { SECOND_MS } from "../time.ts";

const FILTERS_DONE_MS = 2 * SECOND_MS;

type Needs = Uses<"folders" | "mirrors" | "reader" | "ledger" | "state">;

interface End {
  layout: Layout;
  role: Role | undefined;
  mirror: Mirror | undefined;
}

async function endOf({ folders, mirrors }: Needs, { folderId }: Message): Promise<End | undefined> {
  const layout = await folders.ofFolder(folderId);
  return (
    layout && { layout, role: layout.roleOf(folderId), mirror: await mirrors.ifFollowed(layout, folderId) }
  );
}

/** A move of ours comes unnamed when it outlasts its time limit, or the page that made it. */
function isOurs({ by, to }: Move, record: MessageRecord | undefined): boolean {
  if (by !== "other" || !record) return by === "us";
  const next = record.effects[0];
  return (
    (next?.kind === "place" && next.to !== "here") ||
    (record.folderId === to.folderId && !owes(record, "learn"))
  );
}

/** A filter moves mail as it arrives. A later move with a flag may also be a click in the junk column. */
function screenAfterMove(
  record: MessageRecord,
  from: Message,
  source: End,
  at: number,
): { mayRescue: boolean } | undefined {
  const isUnseen = source.mirror?.has(from.headerKey) === false;
  if (!isUnseen && !record.machineFlagged) return undefined;
  return { mayRescue: isUnseen || (record.judgement !== undefined && at - record.at < FILTERS_DONE_MS) };
}

function updateMirrors(transaction: Transaction, moves: Move[], source: End, target: End): void {
  const headerKeys = headerKeysOf(moves.map(({ from }) => from));
  if (source.mirror) transaction.edit(source.mirror).remove(headerKeys, true);
  // Where it went from Junk is known, so nothing that turns up later can be its rescue.
  if (source.role === "junk") source.mirror?.forgetDeparted(headerKeys);
  else source.mirror?.noteDeparted(headerKeys);
  if (!target.mirror) return;
  // What a filter files into a watched folder is still to be judged, so it stays out of the mirror.
  const isFiling = target.role !== "inbox" && holdsKeptMail(target.role) && source.role !== "junk";
  const known = moves.filter(({ by }) => !(isFiling && by === "other")).map(({ to }) => to);
  transaction.edit(target.mirror).include(known);
  if (target.role === "sent") transaction.update(withSentMail(target.layout.account.id, known));
  // Thunderbird fetches a folder as it moves mail there, and what filters put in Junk is no past to learn from.
  const { phase, hasBacklog } = target.mirror.stored;
  if (target.role === "junk" && phase === "syncing" && !hasBacklog) target.mirror.set({ phase: "live" });
}

/** Follows moves between two folders that were made in this Thunderbird, and records what they say. */
export async function takeMoves(parts: Needs, moves: Move[], at: number): Promise<void> {
  const { from: first, to: last } = moves[0] as Move;
  const [source, target] = await Promise.all([endOf(parts, first), endOf(parts, last)]);
  if (!source || !target) return;
  const teaches = source.layout.settings.enabled || target.layout.settings.enabled;
  const isRescue = source.role === "junk" && holdsKeptMail(target.role);
  const isJunking = source.role !== "junk" && target.role === "junk";
  const clicked = moves.filter(({ by }) => teaches && (isRescue ? by !== "us" : isJunking && by === "user"));
  const attempts = await parts.reader.readAll(clicked.map(({ to }) => to));

  await parts.ledger.insist(async (transaction) => {
    await transaction.load(moves.map(({ from }) => from));
    const values = parts.state.current;
    const clicks: ClickOn[] = [];
    for (const move of moves) {
      const { from, to } = move;
      const { folderId } = to;
      const attempt = attempts[clicked.indexOf(move)];
      const known = transaction.find({ ...attempt, message: from });
      if (isOurs(move, known)) {
        const record = transaction.find({ message: to }) ?? known;
        const after =
          record &&
          transaction.send(record, { type: "movedByUs", folderId, isJunk: isJunking }, { message: to });
        if (!after || !isJunking || to.junk || !hasFreshMark(after, transaction.now)) continue;
        transaction.send(after, sightOf(values, target.layout, to));
        transaction.update(withBuiltInFilterNotice);
        continue;
      }
      const record = known ?? transaction.findOrAdd(attempt ?? { message: from });
      if (attempt) {
        // A rescue clears the flag too, which keeps the built-in filter off the message.
        clicks.push({
          attempt,
          record,
          before: { folderId: from.folderId },
          to: isRescue ? "home" : undefined,
        });
      } else if (isJunking) {
        const isLesson = teaches && !from.junk && !to.junk && source.mirror?.has(from.headerKey) === true;
        const screen = teaches ? screenAfterMove(record, from, source, at) : undefined;
        transaction.send(
          record,
          { type: "foundInJunk", folderId, isLesson, isRead: to.read, screen },
          { message: to },
        );
      } else {
        transaction.send(record, { type: "moved", folderId }, { message: to });
        if (teaches && target.role === "archive")
          transaction.send(record, sightOf(values, target.layout, to));
      }
    }
    await recordClicks(transaction, clicks, gestureBatch(values, isRescue ? "good" : "junk", at), at);
    updateMirrors(transaction, moves, source, target);
  });
}

/** What the user copies into a folder is not new mail. */
export async function takeCopies(
  { mirrors, ledger }: Uses<"mirrors" | "ledger">,
  layout: Layout,
  folderId: string,
  copies: Message[],
): Promise<void> {
  const mirror = await mirrors.ifFollowed(layout, folderId);
  if (mirror && layout.watches(folderId))
    await ledger.insist((transaction) => transaction.edit(mirror).include(copies));
}
