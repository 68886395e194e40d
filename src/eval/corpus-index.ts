import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Label } from "../core/lesson.ts";
import type { RawMail } from "../core/mail/mail.ts";
import { InputError } from "./input-error.ts";

export interface IndexEntry {
  label: Label;
  /** As the index gives it. */
  path: string;
  /** Absolute. */
  file: string;
  /** The columns after the path. */
  more: string[];
}

export const INDEX_LABELS: Record<Label, string> = { good: "ham", junk: "spam" };

function readEntry(row: string, directory: string, place: string): IndexEntry {
  const [word = "", path = "", ...more] = row.split("\t").map((cell) => cell.trim());
  const label = (["good", "junk"] as const).find((name) => INDEX_LABELS[name] === word.toLowerCase());
  if (!label || !path) {
    throw new InputError(
      `${place}: expected "spam" or "ham", a tab and a path, but found ${JSON.stringify(row.slice(0, 80))}`,
    );
  }
  const file = resolve(directory, path);
  try {
    if (statSync(file).isFile()) return { label, path, file, more };
  } catch (error) {
    throw new InputError(`${place}: cannot read the message: ${(error as Error).message}`);
  }
  throw new InputError(`${place}: ${file} is not a file`);
}

/** Reads rows of `spam|ham<TAB>path`, with paths absolute or relative to the index. */
export function readIndex(indexFile: string): IndexEntry[] {
  if (!statSync(indexFile, { throwIfNoEntry: false }))
    throw new InputError(`There is no index at ${resolve(indexFile)}`);
  const entries = new TextDecoder()
    .decode(readFileSync(indexFile))
    .split(/\r\n?|\n/)
    .flatMap((row, line) =>
      row.trim() ? readEntry(row, dirname(indexFile), `${indexFile}, line ${line + 1}`) : [],
    );
  if (entries.length === 0) throw new InputError(`${indexFile} lists no messages`);
  return entries;
}

export function formatIndex(entries: readonly IndexEntry[]): string {
  return entries.map(({ label, file }) => `${INDEX_LABELS[label]}\t${file}\n`).join("");
}

export function readRaw({ file }: Pick<IndexEntry, "file">): RawMail {
  return readFileSync(file, "latin1");
}
