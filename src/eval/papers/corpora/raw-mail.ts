import { existsSync } from "node:fs";
import { join } from "node:path";
import { LABELS, type Label } from "../../../core/lesson.ts";
import type { RawMail } from "../../../core/mail/mail.ts";
import { readMail } from "../../assets.ts";
import { INDEX_LABELS, type IndexEntry, readIndex, readRaw } from "../../corpus-index.ts";
import { withProgress } from "../../progress.ts";
import type { StudyMessage } from "./corpus.ts";
import { readMbox } from "./mbox.ts";

function studyMessage(label: Label, raw: RawMail): StudyMessage {
  return { isJunk: label === "junk", fields: readMail(raw).fields };
}

export function readIndexedMail(entries: IndexEntry[]): StudyMessage[] {
  return Array.from(withProgress("Reading", entries), (entry) => studyMessage(entry.label, readRaw(entry)));
}

/** Reads a folder that has either `index.tsv`, or `ham.mbox` and `spam.mbox`. */
export function readMailFolder(directory: string): StudyMessage[] {
  const mboxOf = (label: Label): string => join(directory, `${INDEX_LABELS[label]}.mbox`);
  if (!LABELS.map(mboxOf).some(existsSync)) return readIndexedMail(readIndex(join(directory, "index.tsv")));
  return LABELS.flatMap((label) => readMbox(mboxOf(label)).map((raw) => studyMessage(label, raw)));
}
