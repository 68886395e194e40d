import type { Mail, RawMail } from "../core/mail/mail.ts";
import type { Score } from "../core/score.ts";
import type { App } from "./app.ts";
import type { Message } from "./ports/mailbox.ts";
import type { GivenMessages } from "./protocol.ts";
import { SECOND_MS } from "./time.ts";

/** Thunderbird cannot read part of a message, and takes a second for every 10 MB. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const STALLED_MS = 8 * SECOND_MS;
/** Thunderbird answers more in one burst, and then nothing overlaps. */
const READS_AT_ONCE = 16;
const MAX_BYTES_AT_ONCE = 4 * 1024 * 1024;
/** Each step is quicker on a few messages in a row, since its code stays in the processor's cache. */
const GROUP_BYTES = 50_000;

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

async function fetchRaw(app: App, message: Message): Promise<RawMail | undefined> {
  if (message.sizeBytes > MAX_MESSAGE_BYTES || message.isPartial) return undefined;
  const raw = await app.mailbox.readRaw(message).catch(() => undefined);
  // For a moment after the user's move on IMAP, a stand-in for the message reads as empty.
  return raw === "" && message.sizeBytes > 0 ? undefined : raw;
}

function attemptOf(app: App, message: Message, raw: RawMail | undefined): ReadAttempt {
  if (raw === undefined)
    return { message, obstacle: message.sizeBytes > MAX_MESSAGE_BYTES ? "tooLarge" : "unreadable" };
  const mail = app.readMail(raw);
  return { message, mail, key: `${message.headerKey}:${mail.fingerprint}` };
}

export async function read(app: App, message: Message): Promise<ReadAttempt> {
  return attemptOf(app, message, await fetchRaw(app, message));
}

function readsAtOnce(messages: readonly Message[]): number {
  const largestBytes = messages.reduce((largest, { sizeBytes }) => Math.max(largest, sizeBytes), 1);
  return Math.min(READS_AT_ONCE, Math.ceil(MAX_BYTES_AT_ONCE / largestBytes));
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
  const attempts = messages.map((message) => attemptOf(app, message, undefined));
  const queue = messages.entries();
  const fetched: { index: number; message: Message; raw: RawMail }[] = [];
  let fetchedBytes = 0;
  const readFetched = (): void => {
    const group = fetched.splice(0);
    fetchedBytes = 0;
    for (const { index, message, raw } of group) attempts[index] = attemptOf(app, message, raw);
    for (const { index } of group) onRead?.(attempts[index] as Reading);
  };
  const fetchOn = async (): Promise<void> => {
    for (const [index, message] of queue) {
      const start = app.host.now();
      const raw = await fetchRaw(app, message);
      // A server that has stalled would keep every further read, and the user's clicks behind them, waiting.
      if (raw === undefined && app.host.now() - start > STALLED_MS) return;
      if (raw === undefined) continue;
      fetched.push({ index, message, raw });
      fetchedBytes += raw.length;
      if (fetchedBytes >= GROUP_BYTES) readFetched();
    }
  };
  await Promise.all(Array.from({ length: readsAtOnce(messages) }, fetchOn));
  readFetched();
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
