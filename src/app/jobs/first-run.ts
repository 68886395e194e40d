import type { Lesson } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { addressIn } from "../header-key.ts";
import { type Layout, layouts, roleOf } from "../layout.ts";
import type { Assignment } from "../learning/lessons.ts";
import { answeredIds } from "../learning/sent-mail.ts";
import type { Folder, Message } from "../ports/mailbox.ts";
import type { Batch } from "../state/batches.ts";
import { wasCaught } from "../state/decision-record.ts";
import { DAY_MS } from "../time.ts";
import type { Progress } from "./jobs.ts";
import { rebuildAfter, teach } from "./teaching.ts";

const MAX_PER_CLASS = 2000;
const MAX_SENT_READ = 200;
const MAX_PASSES = 3;
const GROWTH_FOR_ANOTHER_PASS = 10;
const LOOK_BACK_DAYS = [30, 120, 500, 2000];
const JUNK: Lesson = { label: "junk", evidence: "foundInJunk" };
const GOOD: Lesson = { label: "good", evidence: "kept" };

export async function startFirstRun(app: App, accountIds?: string[]): Promise<string> {
  const ids = accountIds ?? (await app.mailbox.accounts()).map(({ id }) => id);
  const id = await app.jobs.start({ kind: "firstRun", accountIds: ids });
  await app.state.set({ firstRun: "started" });
  return id;
}

/** Goes back in time through all the folders together, and stops when it has enough, since listing is slow. */
async function newestIn(
  app: App,
  folders: Folder[],
  fits: (message: Message) => boolean,
  progress: Progress,
): Promise<Message[]> {
  const now = app.host.now();
  const found: Message[] = [];
  let toDate: number | undefined;
  for (const fromDate of [...LOOK_BACK_DAYS.map((days) => now - days * DAY_MS), undefined]) {
    for (const { id } of folders) {
      for (const message of await app.mailbox.list(id, { fromDate, toDate }))
        if (fits(message)) found.push(message);
      await progress.report({});
    }
    if (found.length >= MAX_PER_CLASS) break;
    toDate = fromDate && fromDate - 1;
  }
  return found;
}

async function candidatesIn(
  app: App,
  layout: Layout,
  progress: Progress,
): Promise<Record<"good" | "junk", Message[]>> {
  const { account } = layout;
  const collect = (roles: string[], fits: (message: Message) => boolean): Promise<Message[]> => {
    const folders = account.folders.filter(({ id }) => roles.includes(roleOf(layout, id) ?? ""));
    return newestIn(app, folders, fits, progress);
  };
  const junk = await collect(["junk"], () => true);
  const answered = new Set(await answeredIds(app, await collect(["sent"], () => true), MAX_SENT_READ));
  const isOthers = ({ author, junk }: Message): boolean =>
    !junk && !account.addresses.includes(addressIn(author));
  const wasUsed = ({ read, starred, headerMessageId }: Message): boolean =>
    read || starred || answered.has(headerMessageId);

  // Gmail's All Mail is an archive that also shows the Inbox, and being there is no sign of anything.
  const inJunk = new Set(junk.map(({ headerKey }) => headerKey));
  const outsideArchive = new Set(inJunk);
  const kept = await collect(["inbox", "ordinary"], (message) => {
    outsideArchive.add(message.headerKey);
    return isOthers(message) && wasUsed(message) && !inJunk.has(message.headerKey);
  });
  const archived = await collect(
    ["archive"],
    (message) => isOthers(message) && !outsideArchive.has(message.headerKey),
  );
  return { good: [...kept, ...archived], junk };
}

/** A date in the future is a lie, and earns no place among the newest. */
function newestFirst(messages: Message[], now: number): Message[] {
  const age = ({ date }: Message): number => Math.abs(now - date);
  return messages.toSorted((a, b) => age(a) - age(b)).slice(0, MAX_PER_CLASS);
}

function interleave(good: Message[], junk: Message[]): Assignment[] {
  const spread = (messages: Message[], lesson: Lesson): (Assignment & { rank: number })[] =>
    messages.map((message, index) => ({ message, lesson, rank: index / messages.length }));
  return [...spread(good, GOOD), ...spread(junk, JUNK)].sort((a, b) => a.rank - b.rank);
}

async function countAll(app: App, chosen: Layout[]): Promise<number> {
  const folders = chosen.flatMap(({ account }) => account.folders);
  const counts = await Promise.all(folders.map(({ id }) => app.mailbox.count(id)));
  return counts.reduce((sum, count) => sum + count, 0);
}

async function assignmentsFor(app: App, chosen: Layout[], progress: Progress): Promise<Assignment[]> {
  const found: Awaited<ReturnType<typeof candidatesIn>>[] = [];
  for (const layout of chosen) found.push(await candidatesIn(app, layout, progress));
  // What Junkwise moved to Junk is its own opinion, and is learned only once it has been left there.
  const ours = new Set((await app.store.allDecisions()).filter(wasCaught).map(({ headerKey }) => headerKey));
  const now = app.host.now();
  const good = newestFirst(
    found.flatMap((candidates) => candidates.good),
    now,
  );
  const junk = newestFirst(
    found.flatMap((candidates) => candidates.junk).filter(({ headerKey }) => !ours.has(headerKey)),
    now,
  );
  return interleave(good, junk);
}

/** Learns from the mail that is already there. It moves and marks nothing. */
export async function runFirstRun(app: App, accountIds: string[], progress: Progress): Promise<void> {
  const chosen = (await layouts(app)).filter(
    ({ account, settings }) => settings.enabled && accountIds.includes(account.id),
  );
  const batch: Batch = { id: progress.id, kind: "firstRun" };
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const count = await countAll(app, chosen);
    await teach(app, await assignmentsFor(app, chosen, progress), batch, progress);
    // Thunderbird may have been fetching a folder meanwhile.
    if ((await countAll(app, chosen)) - count < GROWTH_FOR_ANOTHER_PASS) break;
  }
  await rebuildAfter(app, batch, progress);
}
