import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const from = (source: string, name = "Thing") => `export { ${name} } from "${source}";`;

const FORBIDDEN = [
  ["core", from("../../app/settings.ts")],
  ["core", from("node:fs")],
  ["core", "export const api = messenger;"],
  ["app", from("../store/journal.ts")],
  ["app", from("idb")],
  ["app", "export const database = indexedDB;"],
  ["app", from("./state/state.ts")],
  ["app/outbox", from("../observe/moves.ts")],
  ["app/outbox", from("../../store/database.ts")],
  ["app/lifecycle", 'import type { Outbox } from "../outbox/outbox.ts"; export type Same = Outbox;'],
  ["app/requests", 'import type { App } from "../app.ts"; export type Same = App;'],
  ["store", from("../thunderbird/api.ts")],
  ["thunderbird", from("../background/index.ts")],
  ["background", from("webextension-polyfill")],
  ["background", from("../eval/metrics.ts")],
  ["ui", from("../../app/triage.ts")],
  ["ui", from("../../thunderbird/api.ts")],
  ["ui", from("../../core/decision/decide.ts", "decide")],
  ["eval", from("../ui/options/index.tsx")],
];

const ALLOWED = [
  ["app", from("../core/filter.ts", "Filter")],
  ["app/observe", from("../outbox/sorting.ts")],
  ["app/stored", from("../../core/mail/mail.ts")],
  ["store", "export const database = indexedDB;"],
  ["thunderbird", from("webextension-polyfill")],
  ["ui", from("../../app/protocol.ts")],
  ["ui", from("../../core/decision/cost.ts", "MAX_COST")],
  ["eval", from("node:fs")],
];

test("the linter refuses what crosses the layers the wrong way, and nothing else", () => {
  const project = mkdtempSync(join(tmpdir(), "junkwise-lint-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const file of ["biome.json", ".gitignore"]) cpSync(file, join(project, file));
  const cases = [...FORBIDDEN, ...ALLOWED];
  for (const [index, [layer, code]] of cases.entries()) {
    mkdirSync(join(project, "src", layer), { recursive: true });
    writeFileSync(join(project, "src", layer, `case-${index}.ts`), code);
  }
  const { stdout } = spawnSync(
    process.execPath,
    [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github"],
    {
      cwd: project,
      encoding: "utf8",
    },
  );
  expect(cases.filter((_, index) => stdout.includes(`case-${index}.ts`))).toEqual(FORBIDDEN);
});
