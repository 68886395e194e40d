import type { AccountTag } from "../ports/store.ts";
import type { Uses } from "./parts.ts";

type Needs = Uses<"mailbox" | "store" | "ledger" | "state" | "learner" | "jobs">;

async function accountTags({ mailbox }: Uses<"mailbox">): Promise<AccountTag[]> {
  const accounts = await mailbox.accounts();
  return accounts.map(({ id, name, addresses }) => ({ id, name, address: addresses[0] ?? "" }));
}

async function replaceEverything(
  { jobs, ledger, state, learner }: Needs,
  replace: () => Promise<void>,
): Promise<void> {
  await jobs.stop(() => true);
  await ledger.change(async () => {
    await replace();
    await state.load();
    // Learning from the mailbox would add to what the user has just restored or erased.
    const declined = state.set(({ firstRun }, startedAt) => ({
      startedAt,
      firstRun: firstRun === "started" ? firstRun : "declined",
    }));
    await Promise.all([declined, learner.load()]);
  });
}

export function exportBackup(parts: Uses<"mailbox" | "store" | "ledger">): Promise<Blob> {
  return parts.ledger.change(async () => parts.store.exportBackup(await accountTags(parts)));
}

export async function importBackup(parts: Needs, file: Blob): Promise<void> {
  await replaceEverything(parts, await parts.store.readBackup(file, await accountTags(parts)));
  await parts.jobs.start({ kind: "rebuild" });
}

export async function reset(parts: Needs & Uses<"mirrors" | "catchUp">): Promise<void> {
  const { store, mirrors } = parts;
  await replaceEverything(parts, async () => {
    await store.clear();
    // With the mirrors gone, the next scan finds the user's correspondents in Sent again.
    const removedMirrors = await store.mirroredFolderIds();
    await store.write({ removedMirrors });
    for (const id of removedMirrors) mirrors.close(id);
  });
  await parts.catchUp.run();
}
