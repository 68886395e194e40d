import { describe, expect, test } from "vitest";
import { DAY_MS, MINUTE_MS } from "../../src/app/time.ts";
import { fakeAccount, folderId, OWN_ADDRESS } from "./support/fake-mailbox.ts";
import { many, plain, World } from "./support/world.ts";

const withReadMail = (box) => many(30, () => box.put(plain(), folderId("Work"), { read: true }));
const batchSizes = async (world: World) => (await world.ask.batches()).map(({ count }) => count);
const firstRuns = async (world: World) =>
  (await world.ask.status()).jobs.filter(({ kind }) => kind === "firstRun");

/** Thunderbird fetches a folder for the first time, which has the first run repeated. */
async function fetchLate(world: World, path: string, accountId = "a") {
  const messages = many(20, () =>
    world.mailbox.put(plain(path === "Sent" ? { From: OWN_ADDRESS } : {}), folderId(path, accountId), {
      date: world.time - 7 * DAY_MS,
      read: true,
    }),
  );
  await world.happen({ type: "arrived", messages });
  await world.pass(0);
  await world.wait(10_000);
}

describe("the repeat of the first run after a late fetch", () => {
  test("adds to its count, and one undo takes back both", async () => {
    const world = await World.install(withReadMail);
    await fetchLate(world, "Junk");
    expect([(await firstRuns(world)).length, await batchSizes(world)]).toEqual([2, [50]]);
    await world.undoLatest("firstRun");
    expect([await world.ask.lessons(), await batchSizes(world)]).toEqual([[], []]);
  });

  test("names the same batch when it finds nothing new, also after a restart and another repeat", async () => {
    const world = await World.install(withReadMail);
    await fetchLate(world, "Junk");
    await world.restart();
    await fetchLate(world, "Sent");
    const [{ id }] = await world.ask.batches();
    expect((await firstRuns(world)).map(({ batchId }) => batchId)).toEqual([id, id, id]);
  });

  test.each([
    ["an undo", (world, { batchId }) => world.ask.undoBatch({ id: batchId }), 0],
    ["Cancel", (world, { id }) => world.ask.cancelJob({ id }), 30],
  ])("that waits its turn is called off by %s", async (_, stop, lessonCount) => {
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    const world = await World.install((box, world) => {
      withReadMail(box);
      const list = box.list.bind(box);
      // Holds the first run once it has its first lessons.
      box.list = async (folder, filter) => {
        if (folder === folderId("Work") && world.app.state.current.firstRun === "started") await held;
        return list(folder, filter);
      };
    });
    await fetchLate(world, "Junk");
    const runs = await firstRuns(world);
    expect(runs.map(({ state }) => state)).toEqual(["running", "running"]);
    const stopped = stop(world, runs[0]);
    await world.rest();
    release();
    await stopped;
    await world.pass(MINUTE_MS);
    expect(await world.ask.lessons()).toHaveLength(lessonCount);
  });
});

describe("a batch of its own is kept for", () => {
  test("a run that the user asks for", async () => {
    const world = await World.install(withReadMail);
    world.mailbox.put(plain(), folderId("Work"), { read: true });
    await world.ask.learnFromMailbox();
    await world.rest();
    expect(await batchSizes(world)).toEqual([1, 30]);
  });

  test("an account that is added later", async () => {
    const world = await World.install(withReadMail);
    world.mailbox.accountList.push(fakeAccount("b"));
    await world.pass(0);
    await fetchLate(world, "Inbox", "b");
    await fetchLate(world, "Junk", "b");
    expect(await batchSizes(world)).toEqual([40, 30]);
  });
});
