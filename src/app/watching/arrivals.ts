import type { App } from "../app.ts";
import { isWatched, type Layout, layoutOf, mirrorIfFollowed, roleOf } from "../layout.ts";
import { answeredIds, noteSentMail } from "../learning/sent-mail.ts";
import { settle } from "../learning/settling.ts";
import { chunksOf, groupBy } from "../lists.ts";
import { locate } from "../locating.ts";
import type { Message } from "../ports/mailbox.ts";
import { liveMessages, type ReadAttempt, readAll, wasRead } from "../reading.ts";
import { Judge, readAndScore } from "../sorting/judge.ts";
import { triage } from "../sorting/triage.ts";
import { RecordBook } from "../state/record-book.ts";
import { MESSAGES_PER_TURN } from "../turns.ts";
import { pastAmong } from "./first-sync.ts";
import {
  comesFromJunk,
  junkMirror,
  mayComeFromJunk,
  strangersAmong,
  takeJunkArrivals,
  takeReturns,
} from "./other-devices.ts";

async function takeSentMail(app: App, accountId: string, messages: Message[]): Promise<void> {
  await noteSentMail(app, accountId, messages);
  const answered = await app.store.decisionsByMessageId(await answeredIds(app, messages, MESSAGES_PER_TURN));
  const originals = (await locate(app, answered)).map(({ message }) => message);
  await settle(app, originals, true);
}

/** A message that could be read is alive, so only the others are looked up. */
async function splitOffDead(
  app: App,
  attempts: ReadAttempt[],
): Promise<{ attempts: ReadAttempt[]; dead: Message[] }> {
  const unread = attempts.filter((attempt) => !wasRead(attempt)).map(({ message }) => message);
  const live = await liveMessages(
    app,
    unread.map(({ id }) => id),
  );
  const dead = unread.filter(({ id }) => !live.some((message) => message.id === id));
  return { attempts: attempts.filter(({ message }) => !dead.includes(message)), dead };
}

/** Returns the messages that are no longer there: those that it moved, and those whose id was dead. */
async function takeKeptMail(
  app: App,
  layout: Layout,
  messages: Message[],
  sorts: boolean,
): Promise<Message[]> {
  const [scored, book, junk, judge] = await Promise.all([
    sorts ? readAndScore(app, messages) : undefined,
    RecordBook.open(app, messages),
    junkMirror(app, layout),
    sorts ? Judge.open(app) : undefined,
  ]);
  const mayReturn = (message: Message): boolean => mayComeFromJunk(message, junk, book);
  const { attempts, dead } = await splitOffDead(
    app,
    scored ?? (await readAll(app, messages.filter(mayReturn))),
  );
  const returns = attempts.filter((attempt) => comesFromJunk(attempt, junk, book));
  const others = attempts.filter((attempt) => !returns.includes(attempt));
  const moved = judge ? await triage(app, layout, others, book, judge) : [];
  await takeReturns(
    app,
    layout,
    returns.map(({ message }) => message),
    book,
  );
  return [...moved, ...dead];
}

/** Deals with messages that turned up in one folder, and then notes them in its mirror. Call it in a turn. */
async function takeInTurn(app: App, reported: Message[], isRepeatPossible: boolean): Promise<void> {
  const [first] = reported;
  const layout = first && (await layoutOf(app, first.accountId));
  if (!layout?.settings.enabled) return;
  const { folderId, accountId } = reported[0] as Message;
  const role = roleOf(layout, folderId);
  const mirror = await mirrorIfFollowed(app, layout, folderId);
  const unseen = reported.filter(({ headerKey }) => !(isRepeatPossible && mirror?.has(headerKey)));
  const sorts = isWatched(layout, folderId) && !app.state.current.settings.paused;
  // What an event reports is a snapshot from arrival, perhaps under an id that is already dead. Mail that
  // is sorted skips the slow look-up: reading it shows a dead id, and triage looks at junk again.
  const byId = new Map(unseen.map((message) => [message.id, message]));
  const messages = sorts ? [...byId.values()] : await liveMessages(app, [...byId.keys()]);
  if (messages.length === 0) return;

  let gone: Message[] = [];
  if (role === "sent") {
    await takeSentMail(app, accountId, messages);
  } else if (folderId === layout.junk?.id) {
    await takeJunkArrivals(app, layout, messages);
  } else if (isWatched(layout, folderId) || role === "inbox" || role === "ordinary") {
    // Not an archive: Gmail's shows copies of all mail, and a stale one would pass for a rescue.
    // While the model is half taught, new mail waits outside the mirror for the scan that follows.
    if (sorts && app.jobs.isTeaching()) return mirror?.touch(messages.map(({ headerKey }) => headerKey));
    gone = await takeKeptMail(app, layout, messages, sorts);
  }
  if (!mirror) return;
  mirror.include(messages.filter((message) => !gone.includes(message)));
  await app.mirrors.save(mirror);
}

/** Namesakes stay together, so that each is told from the others. */
function inTurnSizes(messages: Message[]): Message[][] {
  const namesakes = [...groupBy(messages, ({ headerKey }) => headerKey).values()];
  return chunksOf(namesakes, MESSAGES_PER_TURN).map((groups) => groups.flat());
}

/** Notes the folder's past all at once, since there may be years of it, and returns the rest. Call it in a turn. */
async function setPastAside(app: App, messages: Message[], isRepeatPossible: boolean): Promise<Message[]> {
  const { accountId, folderId } = messages[0] as Message;
  const layout = await layoutOf(app, accountId);
  const mirror = layout && (await mirrorIfFollowed(app, layout, folderId));
  if (!mirror) return messages;
  const unseen = isRepeatPossible ? messages.filter(({ headerKey }) => !mirror.has(headerKey)) : messages;
  const isJunk = folderId === layout.junk?.id;
  // A scan can find a move into Junk before its event comes.
  const candidates = isJunk ? await strangersAmong(app, layout, unseen) : unseen;
  const past = candidates.length > 0 ? await pastAmong(app, layout, mirror, candidates) : [];
  if (past.length === 0) return unseen;
  if (roleOf(layout, folderId) === "sent") await noteSentMail(app, accountId, past);
  mirror.accountFor(past.map(({ headerKey }) => headerKey));
  mirror.include(past);
  await app.mirrors.save(mirror);
  const isPast = new Set(past);
  return unseen.filter((message) => !isPast.has(message));
}

/** `isRepeatPossible`: the messages come from an event, which may report some a second time. */
export async function takeArrivals(app: App, messages: Message[], isRepeatPossible: boolean): Promise<void> {
  for (const inFolder of groupBy(messages, ({ folderId }) => folderId).values()) {
    const fresh = await app.turns.take(() => setPastAside(app, inFolder, isRepeatPossible));
    for (const some of inTurnSizes(fresh)) {
      await app.turns.take(() => takeInTurn(app, some, isRepeatPossible));
    }
  }
}
