import type { Mail } from "../../core/mail/mail.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { Values } from "../state/values.ts";
import type { StoredMirror } from "../watching/mirror.ts";

export interface Snapshot {
  /** The model holds every journal entry up to this position. */
  position: number;
  bytes: Uint8Array;
  /** The bits of `KnownHeaders` for those entries. */
  knownHeaders?: Uint8Array;
}

/** Written whole or not at all. */
export interface Changes {
  lessons?: JournalEntry[];
  mails?: { key: string; mail: Mail }[];
  /** Removes the entries and their mail. */
  removedLessons?: string[];
  /** Null removes it. */
  snapshot?: Snapshot | null;
  decisions?: DecisionRecord[];
  removedDecisions?: string[];
  mirrors?: StoredMirror[];
  removedMirrors?: string[];
  values?: Partial<Values>;
}

/** How a backup recognises an account in another profile, where its id differs. */
export interface AccountTag {
  id: string;
  name: string;
  address: string;
}

export interface Store {
  write(changes: Changes): Promise<void>;
  values(): Promise<Record<string, unknown>>;
  mirror(folderId: string): Promise<StoredMirror | undefined>;
  mirroredFolderIds(): Promise<string[]>;
  snapshot(): Promise<Snapshot | undefined>;

  /** In journal order. */
  lessonsAfter(position: number): Promise<JournalEntry[]>;
  lessonsByHeader(headerKeys: number[]): Promise<JournalEntry[]>;
  lessonCount(): Promise<number>;
  /** Undefined when it is missing or damaged. */
  mail(key: string): Promise<Mail | undefined>;

  decisions(ids: string[]): Promise<DecisionRecord[]>;
  decisionsByHeader(headerKeys: number[]): Promise<DecisionRecord[]>;
  decisionsByMessageId(headerMessageIds: string[]): Promise<DecisionRecord[]>;
  /** Newest first. */
  allDecisions(): Promise<DecisionRecord[]>;
  recentDecisions(count: number): Promise<DecisionRecord[]>;
  dueDecisions(now: number): Promise<DecisionRecord[]>;
  nextDueTime(): Promise<number | undefined>;
  decisionCount(): Promise<number>;
  /** How many decisions `awaitsReview`. */
  reviewCount(): Promise<number>;

  sizeBytes(): Promise<number>;
  exportBackup(accounts: AccountTag[]): Promise<Blob>;
  /** Checks the whole file, and returns the step that replaces everything stored with it. */
  readBackup(file: Blob, accounts: AccountTag[]): Promise<() => Promise<void>>;
  /** Keeps only the mirrors, which describe the mailbox and not what was learned. So does a restore. */
  clear(): Promise<void>;
}
