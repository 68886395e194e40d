import { readIndex, readRaw } from "../../corpus-index.ts";
import { InputError } from "../../input-error.ts";
import type { Corpus, StudyMessage } from "./corpus.ts";

const SUBJECT_AND_BODY = /^Subject:([^\n]*)(.*)$/s;

/** Reads Ling-Spam or PU1: files of a subject line and a body, and an index whose third column is the fold. */
export function readDividedTexts(indexFile: string): Omit<Corpus, "name"> {
  const entries = readIndex(indexFile);
  const messages = entries.map((entry): StudyMessage => {
    const [, subject, body] = SUBJECT_AND_BODY.exec(readRaw(entry)) ?? [];
    if (subject === undefined) throw new InputError(`${entry.file} does not start with "Subject:"`);
    return { isJunk: entry.label === "junk", fields: { subject: subject.trim(), body: body?.trim() } };
  });
  const folds = entries.map(({ path, more: [fold = ""] }) => {
    if (!/^\d+$/.test(fold))
      throw new InputError(`${indexFile}: the row of ${path} has no fold number in its third column`);
    return Number(fold);
  });
  return { messages, folds };
}
