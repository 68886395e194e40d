import type { FolderRef } from "./gecko.ts";
import type { Thunderbird } from "./thunderbird.ts";

/** The choices of "When I delete a message", by Thunderbird's numbers. */
const DELETE_MODELS = { markAsDeleted: 0, moveToTrash: 1, removeAtOnce: 2 };

export type FilterAction = "MarkRead" | "JunkScore" | { moveTo: FolderRef };

export function switchOffBuiltInFilter(thunderbird: Thunderbird, account: string): Promise<void> {
  return thunderbird.chrome(({ MailServices, Services }, account) => {
    const server = MailServices.accounts.getAccount(account).incomingServer;
    server.setIntValue("spamLevel", 0);
    server.spamSettings.initialize(server);
    Services.prefs.savePrefFile(null);
  }, account);
}

/** Takes full effect at the next start. */
export function setDeleteModel(
  thunderbird: Thunderbird,
  account: string,
  model: keyof typeof DELETE_MODELS,
): Promise<void> {
  return thunderbird.chrome(
    ({ MailServices, Ci }, account, model) => {
      const server = MailServices.accounts.getAccount(account).incomingServer;
      server.QueryInterface(Ci.nsIImapIncomingServer).deleteModel = model;
    },
    account,
    DELETE_MODELS[model],
  );
}

/** POP3's "Fetch headers only". */
export function fetchHeadersOnly(thunderbird: Thunderbird, account: string): Promise<void> {
  return thunderbird.chrome(({ MailServices, Ci }, account) => {
    const server = MailServices.accounts.getAccount(account).incomingServer;
    server.QueryInterface(Ci.nsIPop3IncomingServer).headersOnly = true;
  }, account);
}

/** Adds a message filter for new mail whose subject contains `word`. */
export function addMessageFilter(
  thunderbird: Thunderbird,
  account: string,
  word: string,
  actions: FilterAction[],
): Promise<void> {
  return thunderbird.chrome(
    ({ MailServices, Ci, folderAt }, account, word, actions) => {
      const list = MailServices.accounts.getAccount(account).incomingServer.getFilterList(null);
      const filter = list.createFilter(word);
      const term = filter.createTerm();
      term.attrib = Ci.nsMsgSearchAttrib.Subject;
      term.op = Ci.nsMsgSearchOp.Contains;
      term.value = Object.assign(term.value, { attrib: term.attrib, str: word });
      filter.appendTerm(term);
      for (const wanted of actions) {
        const action = filter.createAction();
        action.type = Ci.nsMsgFilterAction[typeof wanted === "string" ? wanted : "MoveToFolder"];
        if (wanted === "JunkScore") action.junkScore = 100;
        if (typeof wanted !== "string") action.targetFolderUri = folderAt(wanted.moveTo).URI;
        filter.appendAction(action);
      }
      filter.enabled = true;
      filter.filterType = Ci.nsMsgFilterType.InboxRule;
      list.insertFilterAt(0, filter);
    },
    account,
    word,
    actions,
  );
}
