import type { App } from "./app.ts";
import type { Account, Folder } from "./ports/mailbox.ts";
import { ProblemError } from "./protocol.ts";
import { type AccountSettings, accountSettings } from "./settings.ts";
import type { Mirror } from "./watching/mirror.ts";

const JUNK_NAME = /^(junk|spam)$/i;

/** An account, with the user's settings applied to its folders. */
export interface Layout {
  account: Account;
  settings: AccountSettings;
  inbox?: Folder;
  junk?: Folder;
  watched: Folder[];
}

function findJunkFolder(account: Account, chosenId: string | null): Folder | undefined {
  const depthOf = (folder: Folder): number => folder.path.split("/").length;
  const trash = account.folders.filter(({ role }) => role === "trash");
  const named = account.folders
    .filter((folder) => JUNK_NAME.test(folder.name) && !trash.some((bin) => isWithin(folder, bin)))
    .sort((a, b) => depthOf(a) - depthOf(b));
  return (
    account.folders.find(({ id, role }) => id === chosenId && role !== "inbox") ??
    account.folders.find(({ role }) => role === "junk") ??
    named[0]
  );
}

function isWithin(folder: Folder, parent: Folder): boolean {
  return folder.id === parent.id || folder.id.startsWith(`${parent.id}/`);
}

/** A folder's role, where the Junk folder in effect counts as junk, and so does all below Junk and Trash. */
export function roleOf({ account, junk }: Layout, folderId: string): Folder["role"] | undefined {
  const folder = account.folders.find(({ id }) => id === folderId);
  if (!folder) return undefined;
  if (junk && isWithin(folder, junk)) return "junk";
  const parent = account.folders.find(
    (other) => ["junk", "trash", "archive"].includes(other.role) && isWithin(folder, other),
  );
  return (parent ?? folder).role;
}

/** Whether the user keeps wanted mail in folders of this role. */
export function holdsKeptMail(role: Folder["role"] | undefined): boolean {
  return role === "inbox" || role === "ordinary" || role === "archive";
}

export async function layouts(app: App): Promise<Layout[]> {
  const accounts = await app.mailbox.accounts();
  return accounts.map((account) => {
    const settings = accountSettings(app.state.current.settings, account.id);
    const layout: Layout = {
      account,
      settings,
      inbox: account.folders.find(({ role }) => role === "inbox"),
      junk: findJunkFolder(account, settings.junkFolderId),
      watched: [],
    };
    layout.watched = account.folders.filter(
      ({ id, role }) =>
        (settings.watchedFolderIds?.includes(id) ?? role === "inbox") && holdsKeptMail(roleOf(layout, id)),
    );
    return layout;
  });
}

export async function layoutOf(app: App, accountId: string): Promise<Layout | undefined> {
  return (await layouts(app)).find(({ account }) => account.id === accountId);
}

export async function layoutOfFolder(app: App, folderId: string): Promise<Layout> {
  const layout = (await layouts(app)).find(({ account }) =>
    account.folders.some(({ id }) => id === folderId),
  );
  if (!layout) throw new ProblemError("folderNotFound", folderId);
  return layout;
}

export function isWatched(layout: Layout, folderId: string): boolean {
  return layout.watched.some(({ id }) => id === folderId);
}

/** The folders whose comings and goings are followed. */
export function mirroredFolders({ account, settings, junk, watched }: Layout): Folder[] {
  if (!settings.enabled) return [];
  const others = account.folders.filter((folder) => folder.role === "sent" || folder.id === junk?.id);
  return [...others, ...watched];
}

export async function mirrorIfFollowed(
  app: App,
  layout: Layout,
  folderId: string,
): Promise<Mirror | undefined> {
  return mirroredFolders(layout).some(({ id }) => id === folderId) ? app.mirrors.of(folderId) : undefined;
}
