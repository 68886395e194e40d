import { existsSync } from "node:fs";
import { join } from "node:path";
import { LABELS, type Label } from "../../../core/lesson.ts";
import type { RawMail } from "../../../core/mail/mail.ts";
import { readMail } from "../../../core/mail/read-mail.ts";
import { INDEX_LABELS, type IndexEntry, readIndex, readRaw } from "../../corpus-index.ts";
import { withProgress } from "../../progress.ts";
import type { StudyMessage } from "./corpus.ts";
import { readMbox } from "./mbox.ts";

async function studyMessage(label: Label, raw: RawMail): Promise<StudyMessage> {
  return { isJunk: label === "junk", fields: (await readMail(raw)).fields };
}

export async function readIndexedMail(entries: IndexEntry[]): Promise<StudyMessage[]> {
  const messages: StudyMessage[] = [];
  for (const entry of withProgress("Reading", entries))
    messages.push(await studyMessage(entry.label, readRaw(entry)));
  return messages;
}

/** Reads a folder that has either `index.tsv`, or `ham.mbox` and `spam.mbox`. */
export function readMailFolder(directory: string): Promise<StudyMessage[]> {
  const mboxOf = (label: Label): string => join(directory, `${INDEX_LABELS[label]}.mbox`);
  if (!LABELS.map(mboxOf).some(existsSync)) return readIndexedMail(readIndex(join(directory, "index.tsv")));
  return Promise.all(
    LABELS.flatMap((label) => readMbox(mboxOf(label)).map((raw) => studyMessage(label, raw))),
  );
}
