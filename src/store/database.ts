import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Snapshot } from "../app/ports/store.ts";
import { ProblemError } from "../app/protocol.ts";
import type { DecisionRecord } from "../app/state/decision-record.ts";
import type { JournalEntry } from "../app/state/journal-entry.ts";
import type { StoredMirror } from "../app/watching/mirror.ts";
import type { PieceKey } from "./mail-pieces.ts";

const DATABASE_NAME = "junkwise";

/** `review` is there only while the decision awaits review, since an index cannot hold a boolean. */
export type StoredDecision = DecisionRecord & { review?: 1 };

export interface Schema extends DBSchema {
  journal: { key: string; value: JournalEntry; indexes: { position: number; headerKey: number } };
  /** Each journal entry's mail, as pieces of deflated JSON. It is apart so that the journal can be listed quickly. */
  mails: { key: PieceKey; value: Uint8Array };
  snapshot: { key: "model"; value: Snapshot };
  decisions: {
    key: string;
    value: StoredDecision;
    indexes: { at: number; headerKey: number; headerMessageId: string; dueAt: number; review: number };
  };
  mirrors: { key: string; value: StoredMirror };
  values: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Step n leads from version n to n + 1. A released step never changes. */
const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    const journal = database.createObjectStore("journal", { keyPath: "key" });
    for (const name of ["position", "headerKey"] as const) journal.createIndex(name, name);
    const decisions = database.createObjectStore("decisions", { keyPath: "id" });
    for (const name of ["at", "headerKey", "headerMessageId", "dueAt", "review"] as const) {
      decisions.createIndex(name, name);
    }
    database.createObjectStore("mirrors", { keyPath: "folderId" });
    for (const name of ["mails", "snapshot", "values"] as const) database.createObjectStore(name);
  },
];

export async function openDatabase(): Promise<Database> {
  try {
    return await openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
      upgrade(database, oldVersion): void {
        for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database);
      },
    });
  } catch (error) {
    throw error instanceof Error && error.name === "VersionError" ? new ProblemError("databaseNewer") : error;
  }
}
