import type { App } from "../app.ts";
import { holdsKeptMail, layouts, roleOf } from "../layout.ts";
import { groupBy } from "../lists.ts";
import type { Located } from "../locating.ts";
import { ProblemError, problemOf, type Tally } from "../protocol.ts";
import { saveRecords } from "../state/saving.ts";

export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (sum, { done, failed, problem }) => ({
      done: sum.done + done,
      failed: sum.failed + failed,
      problem: sum.problem ?? problem,
    }),
    { done: 0, failed: 0 },
  );
}

export function notFound(count: number): Tally {
  return { done: 0, failed: count, problem: count > 0 ? { code: "messageNotFound", detail: "" } : undefined };
}

/** Sets the junk flag and moves each message to its folder, where it is not there already. */
export async function place(
  app: App,
  located: readonly Located[],
  junk: boolean,
  folderOf: (item: Located) => string | undefined,
): Promise<Tally> {
  const tallies: Tally[] = [];
  for (const [folderId, group] of groupBy(located, folderOf)) {
    try {
      await Promise.all(group.map(({ message }) => app.mailbox.mark(message.id, { junk })));
      if (!folderId) throw new ProblemError("folderNotFound");
      const away = group.filter(({ message }) => message.folderId !== folderId);
      for (const fromOneFolder of groupBy(away, ({ message }) => message.folderId).values()) {
        const ids = fromOneFolder.map(({ message }) => message.id);
        await app.mailbox.move(ids, folderId);
      }
      await saveRecords(
        app,
        group.map(({ record }) => Object.assign(record, { folderId })),
      );
      tallies.push({ done: group.length, failed: 0 });
    } catch (error) {
      const problem = problemOf(error);
      const code = problem.code === "unexpected" ? "moveFailed" : problem.code;
      tallies.push({ done: 0, failed: group.length, problem: { ...problem, code } });
    }
  }
  return sumTallies(tallies);
}

/** Clears the junk flag, and takes what is in Junk back to the folder that it came from, or else the Inbox. */
export async function sendHome(app: App, located: readonly Located[]): Promise<Tally> {
  const all = await layouts(app);
  const rolesOf = (folderId: string): ReturnType<typeof roleOf>[] =>
    all.map((layout) => roleOf(layout, folderId));
  return place(app, located, false, ({ record, message }) => {
    if (!rolesOf(message.folderId).includes("junk")) return message.folderId;
    if (rolesOf(record.originFolderId).some(holdsKeptMail)) return record.originFolderId;
    const inbox = all.find(({ account }) => account.id === record.accountId)?.inbox;
    return (inbox ?? all.find((layout) => layout.inbox)?.inbox)?.id;
  });
}
