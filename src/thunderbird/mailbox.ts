import type { Account, Mailbox, Message, MessageFilter } from "../app/ports/mailbox.ts";
import { MINUTE_MS, SECOND_MS } from "../app/time.ts";
import type { RawMail } from "../core/mail/mail.ts";
import { listAccounts, onAccountsChanged } from "./accounts.ts";
import { api } from "./api.ts";
import { listContactAddresses, onContactsChanged } from "./contacts.ts";
import { Echoes, flagEcho } from "./echoes.ts";
import { messageOf, messagesIn } from "./headers.ts";

const SERVER_TIMEOUT_MS = MINUTE_MS;
const MESSAGES_PER_PAGE = 500;

/** A call that waits for a server may never end. */
async function inTime<T>(call: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error("The mail server did not answer")), SERVER_TIMEOUT_MS);
  });
  try {
    return await Promise.race([call, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

function dateOf(time: number | undefined): Date | undefined {
  return time === undefined ? undefined : new Date(time);
}

export class ThunderbirdMailbox implements Mailbox {
  readonly flagEchoes = new Echoes(5 * SECOND_MS);
  /** By the id that the message had before, which no other move can share. */
  readonly moveEchoes = new Echoes(Number.POSITIVE_INFINITY);
  private knownAccounts: Promise<Account[]> | undefined;
  private knownContacts: Promise<Set<string>> | undefined;

  /** Adds listeners, so it must run while the background page starts. */
  constructor(onLayoutChanged: () => void) {
    onAccountsChanged(() => {
      this.knownAccounts = undefined;
      onLayoutChanged();
    });
    onContactsChanged(() => {
      this.knownContacts = undefined;
    });
  }

  accounts(): Promise<Account[]> {
    this.knownAccounts ??= listAccounts().catch((error) => {
      this.knownAccounts = undefined;
      throw error;
    });
    return this.knownAccounts;
  }

  contactAddresses(): Promise<ReadonlySet<string>> {
    this.knownContacts ??= listContactAddresses().catch((error) => {
      this.knownContacts = undefined;
      throw error;
    });
    return this.knownContacts;
  }

  message(id: number): Promise<Message | undefined> {
    return api.messages.get(id).then(messageOf, () => undefined);
  }

  readRaw(id: number): Promise<RawMail> {
    return inTime(api.messages.getRaw(id, { data_format: "BinaryString" }) as Promise<string>);
  }

  async list(folderId: string, { fromDate, toDate, ...filter }: MessageFilter = {}): Promise<Message[]> {
    const first = await api.messages.query({
      folderId,
      messagesPerPage: MESSAGES_PER_PAGE,
      ...filter,
      fromDate: dateOf(fromDate),
      toDate: dateOf(toDate),
    });
    return messagesIn(first as messenger.messages.MessageList);
  }

  async count(folderId: string): Promise<number> {
    return (await api.folders.getFolderInfo(folderId)).totalMessageCount ?? 0;
  }

  /** No call does this. But storing a flag, even unchanged, opens the folder on the server, which syncs it. */
  async refresh(folderId: string): Promise<void> {
    const page = (await api.messages.query({
      folderId,
      messagesPerPage: 1,
    })) as messenger.messages.MessageList;
    if (page.id) await api.messages.abortList(page.id);
    const [header] = page.messages;
    // It may have gone in the meantime, and then the folder is being synced anyway.
    if (header) await api.messages.update(header.id, { flagged: header.flagged }).catch(() => {});
  }

  async mark(id: number, flags: { junk: boolean; read?: true }): Promise<void> {
    await this.flagEchoes.expecting([flagEcho(id, flags.junk)], () => api.messages.update(id, flags));
  }

  async move(ids: number[], folderId: string): Promise<void> {
    try {
      await this.moveEchoes.expecting(ids.map(String), () => inTime(api.messages.move(ids, folderId)));
    } catch (error) {
      // The ids live on, and the next move of them may be the user's.
      for (const id of ids) this.moveEchoes.take(String(id));
      throw error;
    }
  }

  async show(id: number): Promise<void> {
    await api.messageDisplay.open({ messageId: id, location: "tab" });
  }

  async createFolder(accountId: string, name: string): Promise<string> {
    const rootId = (await api.accounts.get(accountId, false))?.rootFolder?.id ?? "";
    const folder = await inTime(api.folders.create(rootId, name));
    this.knownAccounts = undefined;
    return folder.id ?? "";
  }
}
