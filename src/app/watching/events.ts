import type { App } from "../app.ts";
import { type Layout, layoutOf, layouts, mirroredFolders } from "../layout.ts";
import { settle } from "../learning/settling.ts";
import { chunksOf, groupBy } from "../lists.ts";
import type { MailEvent, Message } from "../ports/mailbox.ts";
import { SECOND_MS } from "../time.ts";
import { MESSAGES_PER_TURN } from "../turns.ts";
import { takeArrivals } from "./arrivals.ts";
import { LARGE_FOLDER } from "./catch-up.ts";
import { takeDepartures } from "./departures.ts";
import { takeFlagClicks, takeMachineFlags } from "./flags.ts";
import { takeMoves } from "./moves.ts";
import { lookForRescues } from "./unwatched-folders.ts";

/** Lets the events that explain a changed count come in first. */
const SCAN_DELAY_MS = 1.5 * SECOND_MS;

/** All the turns are booked at once, so that events are dealt with in the order that they came. */
async function inTurns<T>(app: App, items: T[], work: (some: T[]) => Promise<unknown>): Promise<void> {
  await Promise.all(chunksOf(items, MESSAGES_PER_TURN).map((some) => app.turns.take(() => work(some))));
}

async function takeVanished(app: App, messages: Message[]): Promise<void> {
  const leftJunk: Layout[] = [];
  await app.turns.take(async () => {
    for (const [folderId, gone] of groupBy(messages, (message) => message.folderId)) {
      const layout = await layoutOf(app, (gone[0] as Message).accountId);
      if (!layout) continue;
      const headerKeys = gone.map(({ headerKey }) => headerKey);
      await takeDepartures(app, layout, folderId, headerKeys, true);
      if (folderId === layout.junk?.id) leftJunk.push(layout);
    }
  });
  for (const layout of leftJunk) {
    const folderIds = layout.account.folders.map(({ id }) => id);
    await app.rounds.take(() => lookForRescues(app, layout, folderIds));
  }
}

async function takeFolderChange(app: App, folderId: string): Promise<void> {
  const layout = (await layouts(app)).find(({ account }) =>
    account.folders.some(({ id }) => id === folderId),
  );
  if (!layout) return;
  if (mirroredFolders(layout).some(({ id }) => id === folderId))
    app.host.wakeAt(app.host.now() + SCAN_DELAY_MS);
  else if ((await app.mailbox.count(folderId).catch(() => Infinity)) <= LARGE_FOLDER)
    await app.rounds.take(() => lookForRescues(app, layout, [folderId]));
}

async function takeFolderOpened(app: App, folderId: string): Promise<void> {
  const isJunk = (await layouts(app)).some(({ junk }) => junk?.id === folderId);
  if (isJunk) await app.state.set({ junkReviewedAt: app.host.now() });
}

export function takeEvent(app: App, event: MailEvent): Promise<void> {
  switch (event.type) {
    case "arrived":
      return takeArrivals(app, event.messages, true);
    case "clicked":
      return inTurns(app, event.messages, (some) => takeFlagClicks(app, some, event.junk, event.at));
    case "machineFlagged":
      return inTurns(app, event.messages, (some) => takeMachineFlags(app, some, event.junk));
    case "starred":
      return inTurns(app, event.messages, (some) => settle(app, some));
    case "moved":
      return inTurns(app, event.moves, (some) => takeMoves(app, some, event.at));
    case "vanished":
      return takeVanished(app, event.messages);
    case "folderChanged":
      return takeFolderChange(app, event.folderId);
    case "folderOpened":
      return takeFolderOpened(app, event.folderId);
  }
}
