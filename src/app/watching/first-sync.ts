import type { App } from "../app.ts";
import { startFirstRun } from "../jobs/first-run.ts";
import { isWatched, type Layout } from "../layout.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../time.ts";
import type { Mirror } from "./mirror.ts";

/** Thunderbird does not say when a first sync ends, so it counts as over after this much quiet. */
const QUIET_MS = 5 * SECOND_MS;
/** Fewer messages than this are no mass move, and are simply sorted. */
const MIN_BACKLOG = 10;
const NEW_ACCOUNT_MS = MINUTE_MS;

/** Accounts that are there at install have long been fetched. Any that comes later is about to be. */
export async function noteNewAccounts(app: App, all: readonly Layout[]): Promise<void> {
  const known = app.state.current.accountsSeenAt;
  if (known && all.every(({ account }) => account.id in known)) return;
  const seenAt = all.map(({ account: { id } }) => [id, known ? (known[id] ?? app.host.now()) : 0]);
  await app.state.set({ accountsSeenAt: Object.fromEntries(seenAt) });
}

/**
 * An empty folder may never have been fetched. The Inbox is fetched first, as soon as the other folders are
 * known; Junk and Sent only when Thunderbird gets round to them.
 */
function looksFetched(layout: Layout, folderId: string, count: number): boolean {
  return count > 0 || (isWatched(layout, folderId) && layout.junk !== undefined);
}

export function firstPhase(app: App, layout: Layout, mirror: Mirror, count: number): "syncing" | "live" {
  const isNewAccount =
    app.host.now() - (app.state.current.accountsSeenAt?.[layout.account.id] ?? 0) < NEW_ACCOUNT_MS;
  const isComplete = looksFetched(layout, mirror.stored.folderId, count) && count <= mirror.size;
  return isComplete && !isNewAccount ? "live" : "syncing";
}

/** Whether what is arriving in a folder is its past, which is learned from and never moved. */
export async function isBacklog(app: App, mirror: Mirror, arriving: number): Promise<boolean> {
  const { stored } = mirror;
  if (stored.phase === "live") return false;
  stored.busyAt = app.host.now();
  const unseen = Math.max(arriving, (await app.mailbox.count(stored.folderId)) - mirror.size);
  const isMany = stored.sortedEarly + unseen >= MIN_BACKLOG;
  if (isMany) stored.hasBacklog = true;
  else stored.sortedEarly += arriving;
  return isMany;
}

/** Ends a folder's first sync when the time has come, and has its backlog learned. */
export async function advanceFirstSync(
  app: App,
  layout: Layout,
  mirror: Mirror,
  count: number,
): Promise<void> {
  const { stored } = mirror;
  if (stored.phase !== "syncing") return;
  const now = app.host.now();
  const isFetched = looksFetched(layout, stored.folderId, count) || now - stored.createdAt > DAY_MS;
  if (!isFetched || count > mirror.size) {
    stored.busyAt = Number.POSITIVE_INFINITY;
    return;
  }
  stored.busyAt = Math.min(stored.busyAt, now);
  if (now < stored.busyAt + QUIET_MS) return app.host.wakeAt(stored.busyAt + QUIET_MS);
  stored.phase = "live";
  await app.mirrors.save(mirror);
  if (stored.hasBacklog && app.state.current.firstRun === "started")
    await startFirstRun(app, [layout.account.id]);
}
