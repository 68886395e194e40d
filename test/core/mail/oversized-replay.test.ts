import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { HOSTILE_HTML } from "./hostile-html.ts";
import { html } from "./messages.ts";
import { OVERSIZED } from "./oversized.ts";

test("hostile, oversized and empty mail passes through `eval replay` under a 256 MB heap", () => {
  const folder = mkdtempSync(join(tmpdir(), "junkwise-oversized-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const hostile = Object.entries(HOSTILE_HTML).map(([name, make]) => [name, () => html(make())] as const);
  const messages = [...hostile, ...Object.entries({ ...OVERSIZED, empty: () => "" })];
  for (const [name, make] of messages) writeFileSync(join(folder, name), make(), "latin1");
  const [index, scores] = [join(folder, "index.tsv"), join(folder, "scores.tsv")];
  writeFileSync(index, messages.map(([name]) => `spam\t${name}\n`).join(""));

  const node = ["--max-old-space-size=256", "--import", "tsx"];
  execFileSync(process.execPath, [...node, "src/eval/cli.ts", "replay", index, "--scores", scores]);

  const rows = readFileSync(scores, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows.map(([name]) => name)).toEqual(messages.map(([name]) => name));
  expect(rows.slice(-2).map(([, , logOdds]) => Number(logOdds))).toEqual([0, 0]);
});
