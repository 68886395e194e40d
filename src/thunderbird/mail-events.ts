import type { MailEvent, Move } from "../app/ports/mailbox.ts";
import { api } from "./api.ts";
import { flagEcho } from "./echoes.ts";
import { FilterRuns } from "./filter-runs.ts";
import { type Header, type HeaderList, messageOf, messagesIn } from "./headers.ts";
import type { ThunderbirdMailbox } from "./mailbox.ts";
import { Selection } from "./selection.ts";

/** An event may take a moment to work out. It is handed over at once, so that the order is kept. */
export type EventSink = (event: Promise<MailEvent>) => void;

/** Turns Thunderbird's events into the app's, telling the user's acts from ours and from its filters'. */
export function listenToMail(mailbox: ThunderbirdMailbox, emit: EventSink): void {
  const selection = new Selection();
  const filterRuns = new FilterRuns();

  async function flagged(header: Header, junk: boolean): Promise<MailEvent> {
    const at = Date.now();
    const message = messageOf(header);
    const isSelected = (await selection.test())(message);
    if (!isSelected) filterRuns.noteUnselected(junk, at);
    return isSelected && !(await filterRuns.includes(junk, at))
      ? { type: "clicked", messages: [message], junk, at }
      : { type: "machineFlagged", messages: [message], junk };
  }

  async function moved(sources: HeaderList, targets: HeaderList): Promise<MailEvent> {
    const at = Date.now();
    const [isSelected, froms, tos] = await Promise.all([
      selection.test(),
      messagesIn(sources),
      messagesIn(targets),
    ]);
    // A filter's batch may hold a selected message by chance. The user's holds no other.
    const mover = froms.every(isSelected) ? "user" : "other";
    const moves = froms.flatMap((from, index): Move[] => {
      const to = tos[index];
      const isOurs = mailbox.moveEchoes.take(String(from.id));
      return to ? [{ from, to, by: isOurs ? "us" : mover }] : [];
    });
    return { type: "moved", moves, at };
  }

  async function copied(sources: HeaderList, targets: HeaderList): Promise<MailEvent> {
    const [isSelected, froms, tos] = await Promise.all([
      selection.test(),
      messagesIn(sources),
      messagesIn(targets),
    ]);
    return {
      type: "copied",
      messages: froms.flatMap((from, index) => (isSelected(from) && tos[index]) || []),
    };
  }

  const monitorAllFolders = true;
  api.messages.onNewMailReceived.addListener(
    (_folder, list) => emit(messagesIn(list).then((messages) => ({ type: "arrived", messages }))),
    monitorAllFolders,
  );
  api.messages.onUpdated.addListener((header, { junk, flagged: starred }) => {
    if (junk !== undefined && !mailbox.flagEchoes.take(flagEcho(header.id, junk)))
      emit(flagged(header, junk));
    if (starred) emit(Promise.resolve({ type: "starred", messages: [messageOf(header)] }));
  });
  api.messages.onMoved.addListener((sources, targets) => emit(moved(sources, targets)));
  api.messages.onCopied.addListener((sources, targets) => emit(copied(sources, targets)));
  for (const event of [api.folders.onRenamed, api.folders.onMoved]) {
    event.addListener(({ id: fromId }, { id: toId }) => {
      if (fromId && toId) emit(Promise.resolve({ type: "folderRenamed", fromId, toId }));
    });
  }
  api.messages.onDeleted.addListener((list) =>
    emit(messagesIn(list).then((messages) => ({ type: "vanished", messages }))),
  );
  api.folders.onFolderInfoChanged.addListener(({ id }, { totalMessageCount }) => {
    if (id && totalMessageCount !== undefined) emit(Promise.resolve({ type: "folderChanged", folderId: id }));
  });
  api.mailTabs.onDisplayedFolderChanged.addListener((_tab, folder) => {
    if (folder?.id) emit(Promise.resolve({ type: "folderOpened", folderId: folder.id }));
  });
}
