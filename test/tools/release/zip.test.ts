import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { zipFolder } from "../../../src/tools/release/zip.ts";

function zipOf(names: string[], time: Date): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "junkwise-zip-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "icons"));
  for (const name of names) {
    writeFileSync(join(folder, name), name);
    utimesSync(join(folder, name), time, time);
  }
  return zipFolder(folder);
}

test("an archive depends neither on when nor in which order its files were written", () => {
  const names = ["a.js", "icons/b.svg", "manifest.json"];
  const archive = zipOf(names, new Date(2020, 1));
  expect(zipOf(names.toReversed(), new Date(2024, 6))).toEqual(archive);
  expect(Object.keys(unzipSync(archive))).toEqual(names);
});
