import type { App } from "../app.ts";
import { isWatched, type Layout, layoutOf, mirrorIfFollowed, roleOf } from "../layout.ts";
import { answeredIds, noteSentMail } from "../learning/sent-mail.ts";
import { settle } from "../learning/settling.ts";
import { chunksOf, groupBy } from "../lists.ts";
import { locate } from "../locating.ts";
import type { Message } from "../ports/mailbox.ts";
import { liveMessages, readAll } from "../reading.ts";
import { triage } from "../sorting/triage.ts";
import { RecordBook } from "../state/record-book.ts";
import { MESSAGES_PER_TURN } from "../turns.ts";
import { isBacklog } from "./first-sync.ts";
import {
  comesFromJunk,
  junkMirror,
  mayComeFromJunk,
  takeJunkArrivals,
  takeReturns,
} from "./other-devices.ts";

async function takeSentMail(app: App, accountId: string, messages: Message[]): Promise<void> {
  await noteSentMail(app, accountId, messages);
  const answered = await app.store.decisionsByMessageId(await answeredIds(app, messages, MESSAGES_PER_TURN));
  const originals = (await locate(app, answered)).map(({ message }) => message);
  await settle(app, originals, true);
}

/** Returns the messages that it moved away. */
async function takeKeptMail(
  app: App,
  layout: Layout,
  messages: Message[],
  sorts: boolean,
): Promise<Message[]> {
  const [book, junk] = await Promise.all([RecordBook.open(app, messages), junkMirror(app, layout)]);
  const relevant = sorts ? messages : messages.filter((message) => mayComeFromJunk(message, junk, book));
  const attempts = await readAll(app, relevant);
  const returns = attempts.filter((attempt) => comesFromJunk(attempt, junk, book));
  const others = attempts.filter((attempt) => !returns.includes(attempt));
  const moved = sorts ? await triage(app, layout, others, book) : [];
  await takeReturns(
    app,
    layout,
    returns.map(({ message }) => message),
    book,
  );
  return moved;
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
  // What an event reports is a snapshot from arrival, perhaps under an id that is already dead.
  const messages = await liveMessages(app, [...new Set(unseen.map(({ id }) => id))]);
  if (messages.length === 0) return;
  const isPast = mirror !== undefined && (await isBacklog(app, mirror, messages.length));

  let moved: Message[] = [];
  if (role === "sent") {
    await (isPast ? noteSentMail : takeSentMail)(app, accountId, messages);
  } else if (folderId === layout.junk?.id) {
    await takeJunkArrivals(app, layout, messages);
  } else if (!isPast && (isWatched(layout, folderId) || role === "inbox" || role === "ordinary")) {
    // Not an archive: Gmail's shows copies of all mail, and a stale one would pass for a rescue.
    const sorts = isWatched(layout, folderId) && !app.state.current.settings.paused;
    // While the model is half taught, new mail waits outside the mirror for the scan that follows.
    if (sorts && app.jobs.isTeaching()) return mirror?.touch(messages.map(({ headerKey }) => headerKey));
    moved = await takeKeptMail(app, layout, messages, sorts);
  }
  if (!mirror) return;
  mirror.include(messages.filter((message) => !moved.includes(message)));
  await app.mirrors.save(mirror);
}

/** Namesakes stay together, so that each is told from the others. */
function inTurnSizes(messages: Message[]): Message[][] {
  const namesakes = [...groupBy(messages, ({ headerKey }) => headerKey).values()];
  return chunksOf(namesakes, MESSAGES_PER_TURN).map((groups) => groups.flat());
}

/** `isRepeatPossible`: the messages come from an event, which may report some a second time. */
export async function takeArrivals(app: App, messages: Message[], isRepeatPossible: boolean): Promise<void> {
  for (const inFolder of groupBy(messages, ({ folderId }) => folderId).values()) {
    for (const some of inTurnSizes(inFolder))
      await app.turns.take(() => takeInTurn(app, some, isRepeatPossible));
  }
}
