import { describe, expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/app/time.ts";
import { folderId } from "./support/fake-mailbox.ts";
import { BLOCKED, blocked, many, plain, World } from "./support/world.ts";

const tagged = () => plain({ From: BLOCKED, "X-Spam-Flag": "YES" });

async function expectListedNotMoved(world: World, letter) {
  await world.pass(HOUR_MS);
  expect(world.placeOf(letter)).toBe("Inbox");
  expect(await world.ask.review()).toMatchObject([{ subject: letter.subject, outcome: "movedIn" }]);
}

describe("mail that someone may have put in the Inbox is listed, and not moved", () => {
  test("when the server had tagged it as junk", async () => {
    const world = await World.withBlockRule();
    const letter = tagged();
    await world.receive([letter]);
    await expectListedNotMoved(world, letter);
  });

  test.each([HOUR_MS, 400 * DAY_MS])("when it comes after mail that is %i ms newer", async (ageMs) => {
    const world = await World.withBlockRule();
    await world.receive([plain()]);
    const letter = blocked();
    await world.receive([letter], "Inbox", { date: world.time - ageMs });
    await expectListedNotMoved(world, letter);
  });

  test("when it comes with a junk flag", async () => {
    const world = await World.withBlockRule();
    const letter = blocked();
    world.mailbox.put(letter, folderId("Inbox"), { junk: true });
    await expectListedNotMoved(world, letter);
  });

  test("when a phone brings it from another folder", async () => {
    const letter = blocked();
    const world = await World.withBlockRule((box) => box.put(letter, folderId("Work")));
    await world.moveOnPhone(letter, "Inbox");
    await expectListedNotMoved(world, letter);
  });
});

test("a false date does not shield junk that the server has just received", async () => {
  const world = await World.withBlockRule();
  await world.receive([plain()]);
  const junk = plain({ From: BLOCKED, Received: `by mx.home.test; ${new Date(world.time).toUTCString()}` });
  await world.receive([junk], "Inbox", { date: world.time - 9 * DAY_MS });
  expect(world.placeOf(junk)).toBe("Junk");
});

test.each([
  [105, 50],
  [155, 60],
  [205, 110],
])("a batch of %i is not made late by one of %i that overtakes it", async (...sizes) => {
  const world = await World.withBlockRule();
  let date = world.time - 30 * DAY_MS;
  const deliver = (one) => {
    date += HOUR_MS;
    return world.mailbox.put(one, folderId("Inbox"), { date });
  };
  const batches = sizes.map((size) => many(size, blocked));
  for (const letters of batches)
    world.mailbox.events.push({ type: "arrived", messages: letters.map(deliver) });
  await world.pass(HOUR_MS);
  expect(batches.flat().filter((one) => world.placeOf(one) !== "Junk")).toHaveLength(0);

  const straggler = blocked();
  await world.receive([straggler], "Inbox", { date: date - 2 * HOUR_MS });
  expect(await world.rowOf(straggler)).toMatchObject({ outcome: "movedIn" });
});

test("a server that only tags junk stops shielding it after three Junk clicks", async () => {
  const world = await World.withBlockRule();
  const [next, ...first] = many(4, tagged);
  await world.receive(first);
  await world.click(first, true);
  await world.receive([next]);
  expect(world.placeOf(next)).toBe("Junk");
});

test("what the user copies to the Inbox is not new mail", async () => {
  const world = await World.withBlockRule();
  await world.wait(MINUTE_MS);
  const messages = [world.mailbox.put(blocked())];
  await world.happen({ type: "copied", messages });
  await world.happen({ type: "arrived", messages });
  await world.pass(HOUR_MS);
  expect([world.mailbox.moveCalls, await world.ask.log()]).toEqual([[], []]);
});

describe("beside a second install", () => {
  async function afterItsMove() {
    const world = await World.install();
    const letter = plain();
    await world.receive([letter]);
    await world.moveOnPhone(letter, "Junk", { junk: true });
    await world.pass(MINUTE_MS);
    return { world, letter };
  }

  test("neither its move nor its undo is learned", async () => {
    const { world, letter } = await afterItsMove();
    await world.moveOnPhone(letter, "Inbox", { junk: false });
    await world.pass(MINUTE_MS);
    expect([world.placeOf(letter), await world.ask.lessons()]).toEqual(["Inbox", []]);
  });

  test("a move that it makes first is neither repeated nor reported as failed", async () => {
    const { world } = await afterItsMove();
    await world.ask.addRule({ action: "block", field: "address", pattern: BLOCKED });
    const junk = blocked();
    const message = world.mailbox.put(junk);
    world.mailbox.find(junk).junk = true;
    await world.happen({ type: "arrived", messages: [message] });
    await world.moveOnPhone(junk, "Junk");
    await world.pass(HOUR_MS);
    expect([world.mailbox.moveCalls, await world.noticeKinds()]).toEqual([[], []]);
    expect(await world.rowOf(junk)).toMatchObject({ outcome: "moved" });
  });
});
