import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatIndex, type IndexEntry } from "../corpus-index.ts";
import { type Comparison, compare } from "./rounds.ts";
import { sampleOf } from "./sample.ts";

const MESSAGES = 20_000;
const HEAP_MB = 512;
const EVAL_CLI = fileURLToPath(new URL("../cli.ts", import.meta.url));

/** The whole `eval replay` command on 20,000 messages, against every tenth of them. */
export function measureLongReplay(entries: IndexEntry[]): Comparison {
  const folder = mkdtempSync(join(tmpdir(), "junkwise-bench-"));
  try {
    const written: IndexEntry[] = [];
    for (const { label, raw } of sampleOf(entries, MESSAGES)) {
      const path = `${written.length}.eml`;
      writeFileSync(join(folder, path), raw, "latin1");
      written.push({ label, path, file: join(folder, path), more: [] });
    }
    const tenth = written.filter((_, index) => index % 10 === 0);
    return compare(timeReplay(folder, written), timeReplay(folder, tenth));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timeReplay(folder: string, entries: IndexEntry[]): number {
  const index = join(folder, "index.tsv");
  writeFileSync(index, formatIndex(entries));
  const node = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`];
  const startMs = performance.now();
  execFileSync(process.execPath, [
    ...node,
    EVAL_CLI,
    "replay",
    index,
    "--scores",
    join(folder, "scores.tsv"),
  ]);
  return performance.now() - startMs;
}
