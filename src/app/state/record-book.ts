import { isUsersWord, type Label } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { groupBy } from "../lists.ts";
import type { Account, Message } from "../ports/mailbox.ts";
import type { ReadAttempt } from "../reading.ts";
import type { DecisionRecord } from "./decision-record.ts";
import type { JournalEntry } from "./journal-entry.ts";

const MAX_SHOWN_CHARS = 200;

export function captionOf({ subject, author }: Message): Pick<Message, "subject" | "author"> {
  return { subject: subject.slice(0, MAX_SHOWN_CHARS), author: author.slice(0, MAX_SHOWN_CHARS) };
}

/** All that is stored about some messages, fetched at once. */
export class RecordBook {
  private constructor(
    private readonly app: App,
    private readonly accounts: Account[],
    private readonly records: Map<number, DecisionRecord[]>,
    private readonly entries: Map<number, JournalEntry[]>,
  ) {}

  static async open(app: App, messages: readonly Message[]): Promise<RecordBook> {
    const headerKeys = messages.map(({ headerKey }) => headerKey);
    const [accounts, records, entries] = await Promise.all([
      app.mailbox.accounts(),
      app.store.decisionsByHeader(headerKeys),
      app.learner.lessonsByHeader(headerKeys),
    ]);
    const byHeader = ({ headerKey }: { headerKey: number }): number => headerKey;
    return new RecordBook(app, accounts, groupBy(records, byHeader), groupBy(entries, byHeader));
  }

  /** The records of every message with these headers, in any account. */
  namesakes({ headerKey }: Message): DecisionRecord[] {
    return this.records.get(headerKey) ?? [];
  }

  entriesFor({ headerKey }: Message): JournalEntry[] {
    return this.entries.get(headerKey) ?? [];
  }

  /** The records that place a message with these headers in its folder. */
  placedLike(message: Message): DecisionRecord[] {
    return this.namesakes(message).filter(({ folderId }) => folderId === message.folderId);
  }

  find({ message, key }: ReadAttempt): DecisionRecord | undefined {
    const own = this.namesakes(message).filter(
      (record) => record.accountId === message.accountId || record.folderId === message.folderId,
    );
    if (key) return own.find((record) => record.key === key) ?? own.find((record) => !record.key);
    return own.find((record) => record.folderId === message.folderId);
  }

  findOrAdd(attempt: ReadAttempt): DecisionRecord {
    const { message, key } = attempt;
    const found = this.find(attempt);
    if (found) return Object.assign(found, { key: key ?? found.key, folderId: message.folderId });
    const { headerKey, headerMessageId, accountId, folderId, date } = message;
    const record: DecisionRecord = {
      ...{ id: crypto.randomUUID(), key, headerKey, headerMessageId, accountId, folderId, date },
      ...captionOf(message),
      at: this.app.host.now(),
      sorted: false,
      facts: { logOdds: 0, ready: false, nearCopy: false },
      verdict: "unsure",
      reason: "unjudged",
      outcome: "left",
      originFolderId: folderId,
      originFolderName:
        this.accounts.flatMap(({ folders }) => folders).find(({ id }) => id === folderId)?.name ?? "",
    };
    this.records.set(headerKey, [...this.namesakes(message), record]);
    return record;
  }

  entry({ message, key }: ReadAttempt): JournalEntry | undefined {
    return this.entriesFor(message).find((entry) => entry.key === key);
  }

  /** The user's word on this very message. Copied headers inherit nothing. */
  userLabel(attempt: ReadAttempt): Label | undefined {
    const lesson = this.entry(attempt)?.lesson;
    return lesson && isUsersWord(lesson) ? lesson.label : this.find(attempt)?.userLabel;
  }
}
