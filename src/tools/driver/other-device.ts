import { ImapFlow } from "imapflow";
import { type Dovecot, PASSWORD } from "./dovecot.ts";
import type { RawMessage } from "./folders.ts";

export interface StoredMessage {
  uid: number;
  /** Without the angle brackets. */
  messageId: string;
  subject: string;
  flags: string[];
}

/** A second IMAP client on a user's mailbox: the phone, and the server's own deliveries. */
export class OtherDevice {
  constructor(
    private readonly dovecot: Dovecot,
    private readonly user: string,
  ) {}

  /** `receivedAt` defaults to now. */
  deliver(folder: string, messages: RawMessage[], flags: string[] = [], receivedAt?: Date): Promise<void> {
    return this.session(async (client) => {
      for (const raw of messages) await client.append(folder, Buffer.from(raw), flags, receivedAt);
    });
  }

  list(folder: string): Promise<StoredMessage[]> {
    return this.session((client) => listed(client, folder));
  }

  move(folder: string, messageIds: string[], destination: string): Promise<void> {
    return this.session(async (client) => {
      await client.messageMove(await uidsOf(client, folder, messageIds), destination, { uid: true });
    });
  }

  /** Adds flags or keywords, such as `\Seen`, `\Flagged` or `$Junk`. */
  flag(folder: string, messageIds: string[], flags: string[]): Promise<void> {
    return this.session(async (client) => {
      await client.messageFlagsAdd(await uidsOf(client, folder, messageIds), flags, { uid: true });
    });
  }

  /** A connection for each job, so that nothing is left to close and the server may restart. */
  private async session<T>(job: (client: ImapFlow) => Promise<T>): Promise<T> {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port: this.dovecot.ports.imap,
      secure: false,
      auth: { user: this.user, pass: PASSWORD },
      logger: false,
    });
    await client.connect();
    try {
      return await job(client);
    } finally {
      await client.logout();
    }
  }
}

async function listed(client: ImapFlow, folder: string): Promise<StoredMessage[]> {
  const { exists } = await client.mailboxOpen(folder);
  const found = exists ? await client.fetchAll("1:*", { uid: true, flags: true, envelope: true }) : [];
  return found.map(({ uid, envelope, flags }) => ({
    uid,
    messageId: (envelope?.messageId ?? "").replace(/^<|>$/g, ""),
    subject: envelope?.subject ?? "",
    flags: [...(flags ?? [])],
  }));
}

async function uidsOf(client: ImapFlow, folder: string, messageIds: string[]): Promise<number[]> {
  const found = (await listed(client, folder)).filter(({ messageId }) => messageIds.includes(messageId));
  if (found.length < messageIds.length) throw new Error(`${folder} lacks some of ${messageIds.join(", ")}.`);
  return found.map(({ uid }) => uid);
}
