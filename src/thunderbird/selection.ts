import type { Message } from "../app/ports/mailbox.ts";
import { SECOND_MS } from "../app/time.ts";
import { api } from "./api.ts";
import { onMessagesDisplayed } from "./displayed.ts";
import { type HeaderList, messagesIn } from "./headers.ts";

/** A move changes the selection at once, and is reported only when the server has done it. */
const LINGER_MS = 10 * SECOND_MS;
const STORAGE_KEY = "selections";

interface Selected {
  /** The message list, or a message shown by itself. */
  source: "list" | "display";
  ids: number[];
  endedAt?: number;
}

/** Thunderbird never says who flagged or moved a message. But the user acts on what is selected, and filters do not. */
export class Selection {
  /** Kept in session storage too, since the page may be suspended while the user reads. */
  private latest: Promise<Selected[]> = api.storage.session
    .get(STORAGE_KEY)
    .then((all) => all[STORAGE_KEY] ?? []);

  /** Adds listeners, so it must run while the background page starts. */
  constructor() {
    api.mailTabs.onSelectedMessagesChanged.addListener((_tab, list) => this.replace("list", list));
    onMessagesDisplayed((list) => this.replace("display", list));
  }

  /** Call it as the event comes, before any later selection is noted. */
  async test(): Promise<(message: Message) => boolean> {
    const now = Date.now();
    const recent = (await this.latest).filter(({ endedAt = now }) => now - endedAt < LINGER_MS);
    return ({ id }) => recent.some(({ ids }) => ids.includes(id));
  }

  private replace(source: Selected["source"], list: HeaderList): void {
    const now = Date.now();
    const messages = messagesIn(list).catch(() => []);
    this.latest = this.latest.then(async (earlier) => {
      const ids = (await messages).map(({ id }) => id);
      const lingering = earlier
        .map((selected) => (selected.source === source ? { endedAt: now, ...selected } : selected))
        .filter(({ endedAt = now }) => now - endedAt < LINGER_MS);
      const all = [...lingering, { source, ids }];
      api.storage.session.set({ [STORAGE_KEY]: all }).catch(console.error);
      return all;
    });
  }
}
