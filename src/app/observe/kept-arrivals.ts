import { Judge, type JudgeUses } from "../learning/judge.ts";
import type { Uses } from "../learning/parts.ts";
import type { Transaction } from "../lifecycle/transaction.ts";
import type { Layout } from "../mail/folders.ts";
import { deliveryTimesOf, lateAmong } from "../mail/lateness.ts";
import { headerKeysOf, type Mirror } from "../mail/mirror.ts";
import { type ReadAttempt, wasRead } from "../mail/reader.ts";
import { type Arrival, readArrivals, sort } from "../outbox/sorting.ts";
import type { Message } from "../ports/mailbox.ts";
import type { JournalEntry } from "../stored/journal-entry.ts";
import { outcomeOf } from "../stored/record.ts";
import { DAY_MS } from "../time.ts";
import { MIN_BACKLOG } from "./first-sync.ts";

const NEW_MAIL_MS = 7 * DAY_MS;

export type KeptMailUses = JudgeUses & Uses<"reader" | "ledger" | "mirrors" | "host">;

/** An event may report a message twice. A scan finds what no event reported. */
export type Source = "event" | "scan";

interface Where {
  folderId: string;
  mirror: Mirror | undefined;
  source: Source;
  batchSize: number;
}

/** Where the content of the one from Junk is known, a message that merely copies its headers is not it. */
function comesFromJunk(
  transaction: Transaction,
  { message, key }: ReadAttempt,
  junk: Mirror | undefined,
  entries: JournalEntry[],
): boolean {
  if (!junk?.hasSeen(message.headerKey)) return false;
  const alike = [
    ...transaction.withHeaders(message),
    ...entries.filter(({ headerKey }) => headerKey === message.headerKey),
  ];
  const keys = alike.flatMap((item) => item.key ?? []);
  return key === undefined || keys.length === 0 || keys.includes(key);
}

/** A message that could be read is alive, so only the others are looked up. */
async function withoutDead({ reader }: Uses<"reader">, attempts: ReadAttempt[]): Promise<ReadAttempt[]> {
  const live = await reader.live(attempts.flatMap(({ mail, message }) => (mail ? [] : message.id)));
  return attempts.filter((attempt) => wasRead(attempt) || live.some(({ id }) => id === attempt.message.id));
}

/** Arrivals in a folder that keeps mail: new mail to sort, returns from Junk, and mail that is known already. */
export async function takeKeptMail(
  parts: KeptMailUses,
  layout: Layout,
  { folderId, mirror, source, batchSize }: Where,
  messages: Message[],
): Promise<void> {
  const { state, mirrors, learner, ledger, store } = parts;
  // A folder without a mirror reports all its unread mail at its first sync, and only the date tells what is new.
  const isNew = ({ date }: Message): boolean =>
    mirror !== undefined ||
    (source === "event" && (batchSize < MIN_BACKLOG || date > parts.host.now() - NEW_MAIL_MS));
  const isJudged =
    !state.current.settings.paused && (mirror !== undefined || layout.roleOf(folderId) === "ordinary");
  const sorts = (message: Message): boolean => isJudged && isNew(message);
  const junk = await mirrors.ifFollowed(layout, layout.junk?.id);
  const unsorted = headerKeysOf(messages.filter((message) => !sorts(message)));
  const known = new Set(
    (unsorted.length > 0 ? await store.recordsByHeader(unsorted) : []).map(({ headerKey }) => headerKey),
  );
  const toRead = messages.filter(
    (message) => sorts(message) || known.has(message.headerKey) || junk?.hasSeen(message.headerKey),
  );
  const [read, judge, entries] = await Promise.all([
    readArrivals(parts, toRead),
    Judge.open(parts, toRead),
    learner.entriesFor(toRead),
  ]);
  const attempts = await withoutDead(parts, read);
  const late = lateAmong(attempts, mirror?.stored.deliveryTimes ?? [], batchSize, parts.host.now());

  await ledger.insist(async (transaction) => {
    await transaction.load(toRead);
    const arrivals: Arrival[] = [];
    for (const attempt of attempts) {
      const { message } = attempt;
      const isReturn = comesFromJunk(transaction, attempt, junk, entries);
      const record = transaction.findOrAdd(attempt);
      if (isReturn) {
        // Without a Trash of a known name, this folder may be where a phone puts what it deletes.
        if (layout.trash.length > 0 || mirror) transaction.send(record, { type: "returned", folderId });
        continue;
      }
      // A move of ours that has not reached Junk. The look that is due finds out why.
      if (outcomeOf(record) === "moved" && record.state.name === "caught" && !record.state.confirmed)
        continue;
      transaction.send(record, { type: "moved", folderId }, attempt);
      // The new-mail event passes over mail that came with a junk flag, as it does from a Junk folder.
      const cameFlagged = source === "scan" && message.junk && !record.machineFlagged;
      const wasFiled =
        mirror?.hasDeparted(message.headerKey) && transaction.withHeaders(message).length === 1;
      const isMovedIn = wasFiled || cameFlagged || late.has(attempt);
      if (sorts(message)) arrivals.push({ attempt, isMovedIn });
    }
    sort(parts, transaction, layout, judge, arrivals);
    const dead = read.filter((attempt) => !attempts.includes(attempt)).map(({ message }) => message);
    if (mirror) transaction.edit(mirror).include(messages.filter((message) => !dead.includes(message)));
  });
  mirror?.pendingTimes.push(
    ...deliveryTimesOf(
      attempts.filter((attempt) => !late.has(attempt)),
      parts.host.now(),
    ),
  );
}
