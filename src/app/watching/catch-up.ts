import type { App } from "../app.ts";
import { type Layout, layouts, mirroredFolders, roleOf } from "../layout.ts";
import { noteSentMail } from "../learning/sent-mail.ts";
import { DAY_MS } from "../time.ts";
import { takeArrivals } from "./arrivals.ts";
import { takeDepartures } from "./departures.ts";
import { advanceFirstSync, firstPhase, noteNewAccounts } from "./first-sync.ts";
import type { Mirror } from "./mirror.ts";

/** Above this, recent mail is tried first, since it usually explains the difference. */
export const LARGE_FOLDER = 2000;
const RECENT_MS = 7 * DAY_MS;
/** Full listings of a large folder take at most this share of the time. */
const LISTING_SHARE = 0.05;

/** What a folder holds when it is first followed is its past. */
async function adopt(app: App, layout: Layout, mirror: Mirror): Promise<void> {
  const { folderId } = mirror.stored;
  mirror.beginListing();
  const count = await app.mailbox.count(folderId);
  const listed = await app.mailbox.list(folderId);
  await app.turns.take(async () => {
    if (roleOf(layout, folderId) === "sent") await noteSentMail(app, layout.account.id, listed);
    mirror.add(mirror.compare(listed).unseen.map(({ headerKey }) => headerKey));
    mirror.stored.phase = firstPhase(app, layout, mirror, count);
    mirror.stored.hasBacklog ||= listed.length > 0 && mirror.stored.phase === "syncing";
    await app.mirrors.save(mirror);
  });
}

async function reconcile(app: App, layout: Layout, mirror: Mirror, count: number): Promise<void> {
  const { folderId } = mirror.stored;
  const isLarge = count > LARGE_FOLDER;
  if (isLarge) {
    mirror.beginListing();
    const recent = await app.mailbox.list(folderId, { fromDate: app.host.now() - RECENT_MS });
    await takeArrivals(app, mirror.compare(recent).unseen, false);
    if (mirror.size === (await app.mailbox.count(folderId))) return;
    if (app.host.now() < mirror.stored.listAgainAt) return app.host.wakeAt(mirror.stored.listAgainAt);
  }
  const start = app.host.now();
  mirror.beginListing();
  const listed = await app.mailbox.list(folderId);
  if (isLarge) mirror.stored.listAgainAt = start + (app.host.now() - start) / LISTING_SHARE;
  const unseen = await app.turns.take(async () => {
    const { unseen, gone } = mirror.compare(listed);
    await takeDepartures(app, layout, folderId, gone, false);
    await app.mirrors.save(mirror);
    return unseen;
  });
  await takeArrivals(app, unseen, false);
}

async function catchUpFolder(app: App, layout: Layout, folderId: string): Promise<void> {
  const mirror = await app.mirrors.of(folderId);
  if (mirror.stored.phase === "new") await adopt(app, layout, mirror);
  const count = await app.mailbox.count(folderId);
  // Every departure is reported by an event, so equal counts mean that nothing has arrived unseen.
  if (count !== mirror.size) await reconcile(app, layout, mirror, count);
  await advanceFirstSync(app, layout, mirror, await app.mailbox.count(folderId));
}

/** Finds what the new-mail event skipped: mail that came read or flagged, or while the add-on was away. */
export async function catchUp(app: App): Promise<void> {
  const all = await layouts(app);
  await noteNewAccounts(app, all);
  const followed = new Set(all.flatMap(mirroredFolders).map(({ id }) => id));
  await app.mirrors.drop((await app.store.mirroredFolderIds()).filter((id) => !followed.has(id)));
  const failures: unknown[] = [];
  for (const layout of all) {
    for (const { id } of mirroredFolders(layout)) {
      await catchUpFolder(app, layout, id).catch((error) => failures.push(error));
    }
  }
  if (failures.length > 0) throw failures[0];
}
