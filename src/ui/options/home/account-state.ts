import type { AccountView, Status } from "../../../app/protocol.ts";

export const ACCOUNT_TONES = {
  off: "",
  paused: "",
  noFolder: "unsure",
  fetching: "learning",
  learning: "learning",
  noJunkFolder: "unsure",
  marking: "good",
  filtering: "good",
} as const;
export type AccountState = keyof typeof ACCOUNT_TONES;

/** Local Folders mostly has no Inbox: no mail arrives there, and it needs no Junk folder. */
export function receivesMail({ folders, settings }: AccountView): boolean {
  return folders.some(({ role }) => role === "inbox") || Boolean(settings.watchedFolderIds?.length);
}

export function accountState(account: AccountView, { paused, idle, learned }: Status): AccountState {
  const { name, settings, watchedFolderIds, junkFolderId } = account;
  if (!settings.enabled) return "off";
  if (paused) return "paused";
  if (watchedFolderIds.length === 0) return "noFolder";
  if (idle.some((entry) => entry.cause === "firstSync" && entry.name === name)) return "fetching";
  if (settings.action === "move" && !junkFolderId) return "noJunkFolder";
  if (!learned.ready || idle.some(({ cause }) => cause === "noModel")) return "learning";
  return settings.action === "mark" ? "marking" : "filtering";
}
