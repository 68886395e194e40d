import { readdirSync, readFileSync } from "node:fs";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { plain, World } from "../app/support/world.ts";
import { scam } from "../thunderbird/support/letters.ts";

const FIXTURES = "test/fixtures";
const FORMATS = readdirSync(FIXTURES).filter((name) => name.startsWith("format-"));

function reviveArrays(_, value) {
  const [type] = ["Uint8Array", "Float64Array"].filter((name) => value?.[name] !== undefined);
  return type ? new globalThis[type](Uint8Array.from(Buffer.from(value[type], "base64")).buffer) : value;
}

/** Builds the database from the dump alone, as the release that wrote it left it. Its snapshot is cut short. */
async function loadDump(file: string) {
  const { version, tables } = JSON.parse(readFileSync(file, "utf8"), reviveArrays);
  const database = await openDB("junkwise", version, {
    upgrade(empty) {
      for (const [name, { keyPath, indexes, rows }] of Object.entries(tables)) {
        const table = empty.createObjectStore(name, { keyPath });
        for (const index of indexes) table.createIndex(index, index);
        for (const [key, value] of rows) table.put(value, keyPath ? undefined : key);
      }
    },
  });
  database.close();
}

async function expectWhole(world: World) {
  const { ask } = world;
  expect(await ask.status()).toMatchObject({ falsePositiveCost: 99, learned: { good: 2, junk: 1 } });
  expect(await ask.accounts()).toMatchObject([{ settings: { markRead: true } }]);
  expect(await ask.rules()).toMatchObject([{ pattern: "pest.test", enabled: false }]);
  expect(await ask.lessons()).toMatchObject([
    { subject: "the club", label: "good", evidence: "click" },
    { subject: "Claim your prize, ticket 1", label: "junk", evidence: "click" },
    { subject: "the garden fence", label: "good", evidence: "kept" },
  ]);
  expect(await ask.log()).toMatchObject([
    { reason: "blockRule", userLabel: "good" },
    { reason: "nearCopy", outcome: "moved", canUndo: true },
    { outcome: "left", userLabel: "junk" },
  ]);
  const [copy, fromClient] = [scam(7), plain({ From: "client@firm.test" })];
  await world.receive([copy, fromClient]);
  expect([(await world.rowOf(copy)).reason, (await world.rowOf(fromClient)).reason]).toEqual([
    "nearCopy",
    "correspondent",
  ]);
}

describe.each(FORMATS)("%s", (format) => {
  test("its database opens whole", async () => {
    await expectWhole(await World.install(() => loadDump(`${FIXTURES}/${format}/database.json`)));
  });

  test("its backup opens whole", async () => {
    const world = await World.install();
    await world.ask.importBackup({ file: new Blob([readFileSync(`${FIXTURES}/${format}/backup.json`)]) });
    await world.pass(0);
    await expectWhole(world);
  });
});

test("a database from a later version is refused", async () => {
  const fromLater = async () => (await openDB("junkwise", 99)).close();
  await expect(World.install(fromLater)).rejects.toMatchObject({ problem: { code: "databaseNewer" } });
});
