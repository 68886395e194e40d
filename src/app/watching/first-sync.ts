import type { App } from "../app.ts";
import { startFirstRun } from "../jobs/first-run.ts";
import { isWatched, type Layout } from "../layout.ts";
import type { Message } from "../ports/mailbox.ts";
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

function isNewAccount(app: App, { account }: Layout): boolean {
  const { accountsSeenAt } = app.state.current;
  const now = app.host.now();
  return accountsSeenAt !== null && now - (accountsSeenAt[account.id] ?? now) < NEW_ACCOUNT_MS;
}

export function firstPhase(app: App, layout: Layout, mirror: Mirror, count: number): "syncing" | "live" {
  const isComplete = looksFetched(layout, mirror.stored.folderId, count) && count <= mirror.size;
  return isComplete && !isNewAccount(app, layout) ? "live" : "syncing";
}

function isFirstRunGoing(app: App): boolean {
  return app.state.current.jobs.some(({ task, state }) => task.kind === "firstRun" && state === "running");
}

/**
 * Of the messages arriving in a folder, those that are its past, which is learned from and never moved: a
 * first sync, one that was under way at install, or a new fetch after Thunderbird lost its index.
 */
export async function pastAmong(
  app: App,
  layout: Layout,
  mirror: Mirror,
  arriving: readonly Message[],
): Promise<Message[]> {
  const { stored } = mirror;
  const isSyncing = stored.phase === "syncing" || (stored.phase === "new" && isNewAccount(app, layout));
  let past = arriving.filter(({ headerKey }) => mirror.isMissing(headerKey));
  if (stored.phase !== "live" || isFirstRunGoing(app)) {
    const unseen = Math.max(arriving.length, (await app.mailbox.count(stored.folderId)) - mirror.size);
    const isPast = ({ date, headerKey }: Message): boolean =>
      isSyncing || date < stored.createdAt - DAY_MS || mirror.isMissing(headerKey);
    if (stored.sortedEarly + unseen >= MIN_BACKLOG) past = arriving.filter(isPast);
    else if (isSyncing) stored.sortedEarly += arriving.length;
  }
  if (isSyncing || past.length > 0) stored.busyAt = app.host.now();
  // Later than this, a new fetch brings nothing that the first run could have missed.
  if (past.length > 0 && (isSyncing || app.host.now() - stored.createdAt < DAY_MS)) stored.hasBacklog = true;
  return past;
}

/** Ends a folder's first sync when the time has come, and has its backlog learned. */
export async function advanceFirstSync(
  app: App,
  layout: Layout,
  mirror: Mirror,
  count: number,
): Promise<void> {
  const { stored } = mirror;
  if (stored.phase === "live" && !stored.hasBacklog) return;
  const now = app.host.now();
  const isLongEmpty = isWatched(layout, stored.folderId) && now - stored.createdAt > DAY_MS;
  if (!(looksFetched(layout, stored.folderId, count) || isLongEmpty) || count > mirror.size) {
    stored.busyAt = Number.POSITIVE_INFINITY;
    return;
  }
  stored.busyAt = Math.min(stored.busyAt, now);
  if (now < stored.busyAt + QUIET_MS) return app.host.wakeAt(stored.busyAt + QUIET_MS);
  if (stored.hasBacklog && app.state.current.firstRun === "started")
    await startFirstRun(app, [layout.account.id]);
  Object.assign(stored, { phase: "live", hasBacklog: false, sortedEarly: 0 });
  await app.mirrors.save(mirror);
}
