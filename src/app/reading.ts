import type { Mail } from "../core/mail/mail.ts";
import type { Score } from "../core/score.ts";
import type { App } from "./app.ts";
import type { Message } from "./ports/mailbox.ts";
import type { GivenMessages } from "./protocol.ts";
import { SECOND_MS } from "./time.ts";

/** Thunderbird cannot read part of a message, and takes a second for every 10 MB. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const STALLED_MS = 8 * SECOND_MS;
const READS_AT_ONCE = 50;
/** Small messages are quickest asked for together; larger ones in a steady flow. */
const USUAL_BYTES_AT_ONCE = 400_000;
const MAX_BYTES_AT_ONCE = 4 * 1024 * 1024;

export interface Reading {
  message: Message;
  mail: Mail;
  /** Names this message in any folder and account. */
  key: string;
  /** Where it was scored as it came in. */
  score?: Score;
}

export interface FailedReading {
  message: Message;
  mail?: undefined;
  key?: undefined;
  obstacle: "unreadable" | "tooLarge";
}

export type ReadAttempt = Reading | FailedReading;

export async function read(app: App, message: Message): Promise<ReadAttempt> {
  if (message.sizeBytes > MAX_MESSAGE_BYTES) return { message, obstacle: "tooLarge" };
  if (message.isPartial) return { message, obstacle: "unreadable" };
  const raw = await app.mailbox.readRaw(message).catch(() => undefined);
  // For a moment after the user's move on IMAP, a stand-in for the message reads as empty.
  if (raw === undefined || (raw === "" && message.sizeBytes > 0)) return { message, obstacle: "unreadable" };
  const mail = app.readMail(raw);
  return { message, mail, key: `${message.headerKey}:${mail.fingerprint}` };
}

function meanBytesOf(messages: readonly Message[]): number {
  return (
    messages.reduce((sum, { sizeBytes }) => sum + Math.max(1, sizeBytes), 1) / Math.max(1, messages.length)
  );
}

function readsAtOnce(messages: readonly Message[]): number {
  const largestBytes = messages.reduce((largest, { sizeBytes }) => Math.max(largest, sizeBytes), 1);
  return Math.ceil(
    Math.min(READS_AT_ONCE, USUAL_BYTES_AT_ONCE / meanBytesOf(messages), MAX_BYTES_AT_ONCE / largestBytes),
  );
}

/**
 * In order. Thunderbird fetches the next ones while we read the first, and while `onRead` works on it. Large
 * ones go alone, to bound memory.
 */
export async function readAll(
  app: App,
  messages: readonly Message[],
  onRead?: (reading: Reading) => void,
): Promise<ReadAttempt[]> {
  const attempts = messages.map((message): ReadAttempt => ({ message, obstacle: "unreadable" }));
  const queue = messages.entries();
  const readOn = async (): Promise<void> => {
    for (const [index, message] of queue) {
      const start = app.host.now();
      const attempt = await read(app, message);
      attempts[index] = attempt;
      if (wasRead(attempt)) onRead?.(attempt);
      // A server that has stalled would keep every further read, and the user's clicks behind them, waiting.
      if (!wasRead(attempt) && app.host.now() - start > STALLED_MS) return;
    }
  };
  await Promise.all(Array.from({ length: readsAtOnce(messages) }, readOn));
  return attempts;
}

export function wasRead(attempt: ReadAttempt): attempt is Reading {
  return attempt.mail !== undefined;
}

/** The messages as they are now, less those that have moved or gone. */
export async function liveMessages(app: App, ids: readonly number[]): Promise<Message[]> {
  const messages = await Promise.all(ids.map((id) => app.mailbox.message(id)));
  return messages.filter((message) => message !== undefined);
}

/** Looking a header up costs more than reading and judging its message, so one that is at hand is used. */
export async function messagesOf(
  app: App,
  given: GivenMessages,
): Promise<{ messages: Message[]; gone: number }> {
  if ("messages" in given) return { messages: given.messages, gone: 0 };
  const messages = await liveMessages(app, given.messageIds);
  return { messages, gone: given.messageIds.length - messages.length };
}
