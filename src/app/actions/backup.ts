import type { App } from "../app.ts";
import type { AccountTag } from "../ports/store.ts";
import { makeRounds } from "../rounds.ts";

async function accountTags(app: App): Promise<AccountTag[]> {
  const accounts = await app.mailbox.accounts();
  return accounts.map(({ id, name, addresses }) => ({ id, name, address: addresses[0] ?? "" }));
}

async function replaceEverything(app: App, replace: () => Promise<void>): Promise<void> {
  await app.jobs.stop(() => true);
  await app.turns.take(async () => {
    await replace();
    await Promise.all([app.state.load(), app.learner.load()]);
    // Learning from the mailbox would add to what the user has just restored or erased.
    await app.state.set({ firstRun: app.state.current.firstRun === "started" ? "started" : "declined" });
  });
}

export function exportBackup(app: App): Promise<Blob> {
  return app.turns.take(async () => app.store.exportBackup(await accountTags(app)));
}

export async function importBackup(app: App, file: Blob): Promise<void> {
  await replaceEverything(app, await app.store.readBackup(file, await accountTags(app)));
  await app.jobs.start({ kind: "rebuild" });
}

export async function reset(app: App): Promise<void> {
  await replaceEverything(app, () => app.store.clear());
  // With the mirrors gone, the next round finds the user's correspondents in Sent again.
  await app.rounds.take(async () => app.mirrors.drop(await app.store.mirroredFolderIds()));
  await makeRounds(app);
}
