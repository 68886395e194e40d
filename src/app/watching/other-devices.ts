import type { App } from "../app.ts";
import { holdsKeptMail, type Layout, roleOf } from "../layout.ts";
import { takeRescues } from "../learning/clicks.ts";
import { learnFoundInJunk } from "../learning/lessons.ts";
import { settlingTime } from "../learning/settling.ts";
import type { Message } from "../ports/mailbox.ts";
import type { ReadAttempt } from "../reading.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { RecordBook } from "../state/record-book.ts";
import { saveRecords } from "../state/saving.ts";
import { DAY_MS } from "../time.ts";
import type { Mirror } from "./mirror.ts";

// Another device's move shows only as a message that vanishes from one folder and turns up in another,
// in either order and perhaps long apart.

const MAX_AWAIT_MS = 7 * DAY_MS;

export async function junkMirror(app: App, { junk }: Layout): Promise<Mirror | undefined> {
  return junk && app.mirrors.of(junk.id);
}

/** Whether a message with these headers is in Junk or has been, by us or by anyone. */
export function mayComeFromJunk(message: Message, junk: Mirror | undefined, book: RecordBook): boolean {
  if (junk?.has(message.headerKey) || junk?.hasDeparted(message.headerKey)) return true;
  return book
    .namesakes(message)
    .some(({ outcome, accountId }) => outcome === "moved" && accountId === message.accountId);
}

/** Where the content of the one from Junk is known, a message that merely copies its headers is not it. */
export function comesFromJunk(attempt: ReadAttempt, junk: Mirror | undefined, book: RecordBook): boolean {
  const { message, key } = attempt;
  if (!mayComeFromJunk(message, junk, book)) return false;
  const known = [...book.namesakes(message), ...book.entriesFor(message)].flatMap((item) => item.key ?? []);
  return key === undefined || known.length === 0 || known.includes(key);
}

/** Messages back from Junk stay where they are. They are learned once Junk is seen to have lost them. */
export async function takeReturns(
  app: App,
  layout: Layout,
  messages: Message[],
  book: RecordBook,
): Promise<void> {
  const junk = await junkMirror(app, layout);
  if (!junk || messages.length === 0) return;
  const now = app.host.now();
  // Where a record already places it here, it came by a move of ours or one that has been dealt with.
  const news = messages.filter((message) => book.placedLike(message).length === 0);
  const isUndone = (message: Message): boolean =>
    book.namesakes(message).some(({ outcome }) => outcome === "undone");
  const returns = news.filter((message) => !isUndone(message));
  const hasLeft = ({ headerKey }: Message): boolean => junk.hasDeparted(headerKey) && !junk.has(headerKey);
  await takeRescues(
    app,
    returns.filter(hasLeft).map((message) => ({ message, fromFolderId: junk.stored.folderId })),
    now,
  );
  const awaited = returns.filter((message) => !hasLeft(message));
  if (awaited.length === 0) return;
  junk.stored.awaited = [
    ...junk.stored.awaited.filter(({ since }) => now - since < MAX_AWAIT_MS),
    ...awaited.map(({ headerKey, headerMessageId, folderId }) => ({
      headerKey,
      headerMessageId,
      folderId,
      since: now,
    })),
  ];
  await app.mirrors.save(junk);
  await app.mailbox.refresh(junk.stored.folderId);
}

/** Completes the rescues that were waiting for these messages to leave Junk. */
export async function takeJunkDepartures(app: App, layout: Layout, junk: Mirror): Promise<void> {
  const { awaited, folderId: fromFolderId } = junk.stored;
  const left = awaited.filter(({ headerKey }) => junk.hasDeparted(headerKey) && !junk.has(headerKey));
  for (const { folderId, headerKey, headerMessageId } of left) {
    const listed = holdsKeptMail(roleOf(layout, folderId))
      ? await app.mailbox.list(folderId, { headerMessageId })
      : [];
    const [message, namesake] = listed.filter((candidate) => candidate.headerKey === headerKey);
    if (message && !namesake) await takeRescues(app, [{ message, fromFolderId }], app.host.now());
  }
  junk.stored.awaited = awaited.filter((item) => !left.includes(item));
}

/** Our own move has been seen to end in Junk. */
export function confirmMove(record: DecisionRecord, message: Message): void {
  const dueAt = settlingTime(record.actedAt ?? record.at, "junk");
  Object.assign(record, { outcome: "moved", confirmed: true, folderId: message.folderId, dueAt });
}

async function seenInWatchedFolders(app: App, layout: Layout): Promise<(message: Message) => boolean> {
  const watched = await Promise.all(layout.watched.map(({ id }) => app.mirrors.of(id)));
  return ({ headerKey }) => watched.some((mirror) => mirror.has(headerKey) || mirror.hasDeparted(headerKey));
}

/** The messages that Junkwise has never come across. */
export async function strangersAmong(app: App, layout: Layout, messages: Message[]): Promise<Message[]> {
  const [book, wasSeen] = await Promise.all([
    RecordBook.open(app, messages),
    seenInWatchedFolders(app, layout),
  ]);
  return messages.filter((message) => book.namesakes(message).length === 0 && !wasSeen(message));
}

/** Mail that turns up in Junk is a lesson only if it was seen elsewhere first and no filter of Thunderbird's flagged it. */
export async function takeJunkArrivals(app: App, layout: Layout, messages: Message[]): Promise<void> {
  const [book, wasSeen] = await Promise.all([
    RecordBook.open(app, messages),
    seenInWatchedFolders(app, layout),
  ]);
  const records: DecisionRecord[] = [];
  const junked: Message[] = [];
  for (const message of messages) {
    const own = book.namesakes(message).filter(({ accountId }) => accountId === message.accountId);
    const ours = own.filter(
      ({ outcome, userLabel }) => (outcome === "moving" || outcome === "moved") && !userLabel,
    );
    for (const record of ours) confirmMove(record, message);
    const isAccountedFor = ours.length > 0 || book.placedLike(message).length > 0;
    const [only, other] = own;
    if (only && !other) only.folderId = message.folderId;
    records.push(...own);
    if (wasSeen(message) && !isAccountedFor && !own.some(({ machineFlagged }) => machineFlagged))
      junked.push(message);
  }
  await saveRecords(app, records);
  await learnFoundInJunk(app, junked);
}
