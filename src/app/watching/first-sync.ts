import type { App } from "../app.ts";
import { startFirstRun } from "../jobs/first-run.ts";
import { isWatched, type Layout } from "../layout.ts";
import { DAY_MS, SECOND_MS } from "../time.ts";
import type { Mirror } from "./mirror.ts";

/** Thunderbird does not say when a first sync ends, so it counts as over after this much quiet. */
const QUIET_MS = 5 * SECOND_MS;
/** Fewer messages than this are no mass move, and are simply sorted. */
const MIN_BACKLOG = 10;

/** Whether what arrives in a folder is its past, which is learned from and never moved. */
export async function isBacklog(app: App, mirror: Mirror): Promise<boolean> {
  const { phase, folderId } = mirror.stored;
  return phase !== "live" && (await app.mailbox.count(folderId)) >= MIN_BACKLOG;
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
  // An empty folder may never have been fetched. The Inbox is fetched first, as soon as the other folders
  // are known; Junk and Sent only when Thunderbird gets round to them.
  const isFetched =
    count > 0 ||
    now - stored.createdAt > DAY_MS ||
    (isWatched(layout, stored.folderId) && layout.junk !== undefined);
  if (!isFetched || count > mirror.size) {
    stored.busyAt = Number.POSITIVE_INFINITY;
    return;
  }
  stored.busyAt = Math.min(stored.busyAt, now);
  if (now < stored.busyAt + QUIET_MS) return app.host.wakeAt(stored.busyAt + QUIET_MS);
  stored.phase = "live";
  await app.mirrors.save(mirror);
  if (count >= MIN_BACKLOG && app.state.current.firstRun === "started")
    await startFirstRun(app, [layout.account.id]);
}
