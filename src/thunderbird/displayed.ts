import { api } from "./api.ts";

interface MessageDisplay {
  getDisplayedMessages(tabId?: number): Promise<messenger.messages.MessageList>;
}

/** The ids of the messages shown in a tab, by default the active one. */
export async function displayedMessageIds(tabId?: number): Promise<number[]> {
  const list = await (api.messageDisplay as unknown as MessageDisplay).getDisplayedMessages(tabId);
  return list.messages.map((header) => header.id);
}
