import type { App } from "../app.ts";
import { holdsKeptMail, isWatched, type Layout, layoutOf, mirrorIfFollowed, roleOf } from "../layout.ts";
import { type Click, gestureBatch, takeClicks, takeRescues } from "../learning/clicks.ts";
import { learnFoundInJunk } from "../learning/lessons.ts";
import { noteSentMail } from "../learning/sent-mail.ts";
import { settle } from "../learning/settling.ts";
import { groupBy } from "../lists.ts";
import type { Message, Move } from "../ports/mailbox.ts";
import { restoreMarks } from "../sorting/marks.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { RecordBook } from "../state/record-book.ts";
import { saveRecords } from "../state/saving.ts";
import type { Mirror } from "./mirror.ts";
import { confirmMove } from "./other-devices.ts";

interface End {
  layout: Layout;
  folderId: string;
  role: ReturnType<typeof roleOf>;
  mirror?: Mirror;
}

async function endOf(app: App, { accountId, folderId }: Message): Promise<End | undefined> {
  const layout = await layoutOf(app, accountId);
  if (!layout) return undefined;
  const mirror = await mirrorIfFollowed(app, layout, folderId);
  return { layout, folderId, role: roleOf(layout, folderId), mirror };
}

type Meaning = "rescue" | "junkClick" | "foundInJunk" | "archived" | undefined;

function meaningOf({ from, to, by }: Move, source: End, target: End, record?: DecisionRecord): Meaning {
  if (by === "us") return undefined;
  if (source.role === "junk") return holdsKeptMail(target.role) ? "rescue" : undefined;
  // Thunderbird can move a message on a Junk click before we have read it.
  if (record?.owed && record.userLabel === "junk") return "junkClick";
  if (target.role === "archive") return "archived";
  if (target.role !== "junk") return undefined;
  if (by === "user") return "junkClick";
  const isMachineVerdict = from.junk || to.junk || record?.machineFlagged;
  return !isMachineVerdict && source.mirror?.has(from.headerKey) ? "foundInJunk" : undefined;
}

/** Brings the message's record up to date. That of a move of our own already names the new folder. */
function follow({ from, to, by }: Move, book: RecordBook, target: End): DecisionRecord | undefined {
  const isUnconfirmed = ({ outcome, confirmed, userLabel }: DecisionRecord): boolean =>
    outcome === "moved" && !confirmed && !userLabel;
  if (by === "us") {
    const record = target.role === "junk" ? book.placedLike(to).find(isUnconfirmed) : undefined;
    if (record) confirmMove(record, to);
    return record;
  }
  const [record] = book.placedLike(from);
  if (record) record.folderId = to.folderId;
  return record;
}

async function takeMovesBetween(
  app: App,
  moves: Move[],
  source: End,
  target: End,
  at: number,
): Promise<void> {
  const book = await RecordBook.open(
    app,
    moves.map(({ from }) => from),
  );
  const followed = moves.map((move) => ({ move, record: follow(move, book, target) }));
  const located = followed.flatMap(({ move, record }) => (record ? [{ record, message: move.to }] : []));
  await saveRecords(
    app,
    located.map(({ record }) => record),
  );
  if (target.role === "junk") await restoreMarks(app, located);
  const meanings = groupBy(followed, ({ move, record }) => meaningOf(move, source, target, record));

  const arrived = (meaning: Meaning): Message[] => (meanings.get(meaning) ?? []).map(({ move }) => move.to);
  const clicks = (meaning: Meaning): Click[] =>
    arrived(meaning).map((message) => ({ message, fromFolderId: source.folderId }));
  if (source.layout.settings.enabled || target.layout.settings.enabled) {
    await takeRescues(app, clicks("rescue"), at);
    await takeClicks(app, clicks("junkClick"), "junk", gestureBatch(app, "junk", at));
    await learnFoundInJunk(app, arrived("foundInJunk"));
    await settle(app, arrived("archived"));
  }

  // What a filter files into a watched folder is still to be judged, so it stays out of the mirror.
  const isFiling =
    isWatched(target.layout, target.folderId) && target.role !== "inbox" && source.role !== "junk";
  const known = moves.filter(({ by }) => !(isFiling && by === "other")).map(({ to }) => to);
  if (target.role === "sent") await noteSentMail(app, target.layout.account.id, known);
  const headerKeys = moves.map(({ from }) => from.headerKey);
  source.mirror?.remove(headerKeys);
  source.mirror?.accountFor(headerKeys);
  // Where it went from Junk is known, so nothing that turns up later can be its rescue.
  if (source.role !== "junk") source.mirror?.noteDeparted(headerKeys);
  target.mirror?.include(known);
  // Thunderbird fetches a folder as it moves mail there, and what filters put in Junk is no past to learn from.
  if (
    target.role === "junk" &&
    target.mirror?.stored.phase === "syncing" &&
    !target.mirror.stored.hasBacklog
  ) {
    target.mirror.stored.phase = "live";
  }
  await app.mirrors.save(...[source.mirror, target.mirror].filter((mirror) => mirror !== undefined));
}

/** Follows moves made in this Thunderbird, and learns what they say. Call it in a turn. */
export async function takeMoves(app: App, moves: Move[], at: number): Promise<void> {
  for (const group of groupBy(moves, ({ from, to }) => `${from.folderId}\n${to.folderId}`).values()) {
    const { from, to } = group[0] as Move;
    const [source, target] = await Promise.all([endOf(app, from), endOf(app, to)]);
    if (source && target) await takeMovesBetween(app, group, source, target, at);
  }
}
