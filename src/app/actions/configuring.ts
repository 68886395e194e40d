import * as v from "valibot";
import type { App } from "../app.ts";
import { layoutOf } from "../layout.ts";
import { ProblemError, problemOf } from "../protocol.ts";
import { makeRounds } from "../rounds.ts";
import {
  type AccountSettings,
  accountSettings,
  CostSchema,
  repairSettings,
  type Settings,
} from "../settings.ts";
import { clearNotices } from "../state/notices.ts";
import { catchLeftJunk } from "./held-mail.ts";

function change(app: App, changes: Partial<Settings>): Promise<void> {
  return app.state.set({ settings: repairSettings({ ...app.state.current.settings, ...changes }) });
}

export async function setCost(app: App, falsePositiveCost: number): Promise<void> {
  if (!v.is(CostSchema, falsePositiveCost)) throw new ProblemError("invalidCost", String(falsePositiveCost));
  await change(app, { falsePositiveCost });
}

export function setPaused(app: App, paused: boolean): Promise<void> {
  return change(app, { paused });
}

export async function setAccount(
  app: App,
  accountId: string,
  changes: Partial<AccountSettings>,
): Promise<void> {
  const { settings } = app.state.current;
  const account = { ...accountSettings(settings, accountId), ...changes };
  await change(app, { accounts: { ...settings.accounts, [accountId]: account } });
  // What a newly watched folder holds now is its past, and what comes after this answer is new mail.
  await makeRounds(app);
  const layout = await layoutOf(app, accountId);
  if (!layout || !(layout.junk || layout.settings.action === "mark")) return;
  await clearNotices(app, ({ kind, detail }) => kind === "noJunkFolder" && detail === layout.account.name);
  if (changes.junkFolderId) await app.turns.take(() => catchLeftJunk(app, "noJunkFolder", accountId));
}

export async function createJunkFolder(app: App, accountId: string): Promise<void> {
  const existing = (await layoutOf(app, accountId))?.junk?.id;
  const junkFolderId =
    existing ??
    (await app.mailbox.createFolder(accountId, "Junk").catch((error) => {
      throw new ProblemError("folderNotCreated", problemOf(error).detail);
    }));
  await setAccount(app, accountId, { junkFolderId });
}
