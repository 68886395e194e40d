import type { Untyped } from "./script.ts";

export interface FolderRef {
  /** As the extension API names it: `account2`. */
  account: string;
  /** `Inbox`, `Junk`, `Work/Clients`; case does not matter. */
  path: string;
}

/** What a privileged script gets as its first argument. */
export interface Gecko {
  /** The main mail window. */
  window: Untyped;
  Services: Untyped;
  MailServices: Untyped;
  ChromeUtils: Untyped;
  Cc: Untyped;
  Ci: Untyped;
  /** The nsIMsgFolder, if there is one. */
  folderAt(ref: FolderRef): Untyped;
  /** The running add-on, if there is one. */
  extension(id: string): Untyped;
}

/** Runs inside Thunderbird. */
function geckoOf(window: Untyped): Gecko {
  const { Services, MailServices, ChromeUtils, Cc, Ci, WebExtensionPolicy } = window;
  return {
    ...{ window, Services, MailServices, ChromeUtils, Cc, Ci },
    folderAt: ({ account, path }) => {
      const root = MailServices.accounts.getAccount(account).incomingServer.rootFolder;
      const pathOf = (folder: Untyped): string => decodeURIComponent(folder.URI.slice(root.URI.length + 1));
      return root.descendants.find((folder: Untyped) => pathOf(folder).toLowerCase() === path.toLowerCase());
    },
    extension: (id) => WebExtensionPolicy.getByID(id)?.extension,
  };
}

export const GECKO_SOURCE = `(${geckoOf})(window)`;
