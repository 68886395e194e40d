import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../src/app/time.ts";
import { letter } from "../thunderbird/support/letters.ts";
import { folderId } from "./support/fake-mailbox.ts";
import { many, plain, World } from "./support/world.ts";

let offerCount = 0;

/** Alike enough for the model, and no near-copy of another. */
function offer() {
  const number = ++offerCount;
  const words = many(30, (index) => `x${number}y${index}`).join(" ");
  return letter(
    { From: `deals@shop${number}.test`, Subject: `Cheap pills ${number}` },
    `Cheap pills, order now and save money today! ${words}`,
  );
}

async function afterJunking(count: number, others = []) {
  const world = await World.install();
  const junk = many(count, offer);
  await world.receive([...others, ...junk]);
  await world.click(junk, true);
  return world;
}

async function placeOfNextOffer(world: World) {
  const next = offer();
  await world.receive([next]);
  return world.placeOf(next);
}

test("an account that has had only junk for days is filtered before good mail is learned", async () => {
  const world = await afterJunking(30);
  await world.pass(5 * DAY_MS);
  const next = offer();
  await world.receive([next]);
  expect(await world.rowOf(next)).toMatchObject({ outcome: "moved", reason: "flood" });
  await world.ask.setCost({ falsePositiveCost: 30 });
  expect(await placeOfNextOffer(world)).toBe("Inbox");
});

test("a few rescues end a flood, even while other moves are unconfirmed", async () => {
  const world = await afterJunking(30);
  await world.pass(5 * DAY_MS);
  const moved = many(10, offer);
  await world.receive(moved);
  await world.ask.undoMoves({ ids: (await world.ask.log()).slice(0, 3).map(({ id }) => id) });
  await world.rest();
  expect(moved.filter((one) => world.placeOf(one) === "Junk")).toHaveLength(7);
  expect(await placeOfNextOffer(world)).toBe("Inbox");
});

test("mail left unread does not end a flood while most is junked", async () => {
  const world = await afterJunking(
    30,
    many(10, () => plain()),
  );
  await world.pass(5 * DAY_MS);
  expect(await placeOfNextOffer(world)).toBe("Junk");
});

describe("it is no flood", () => {
  test("when the junk came in one burst", async () => {
    expect(await placeOfNextOffer(await afterJunking(30))).toBe("Inbox");
  });

  test("when the junk was found in the Junk folder", async () => {
    const world = await World.install((box) => many(30, () => box.put(offer(), folderId("Junk"))));
    await world.receive([plain()]);
    await world.pass(5 * DAY_MS);
    expect([(await world.ask.status()).learned.junk, await placeOfNextOffer(world)]).toEqual([30, "Inbox"]);
  });

  test("when half of the mail is left alone", async () => {
    const world = await afterJunking(
      30,
      many(30, () => plain()),
    );
    await world.pass(5 * DAY_MS);
    expect(await placeOfNextOffer(world)).toBe("Inbox");
  });

  test("when the user deletes some mail without junking it", async () => {
    const others = many(4, () => plain());
    const world = await afterJunking(30, others);
    await world.move(others, "Trash");
    await world.pass(5 * DAY_MS);
    expect(await placeOfNextOffer(world)).toBe("Inbox");
  });

  test("when the user reads and keeps some mail", async () => {
    const others = many(4, () => plain());
    const world = await afterJunking(30, others);
    for (const one of others) world.mailbox.find(one).read = true;
    await world.pass(5 * DAY_MS);
    expect(await placeOfNextOffer(world)).toBe("Inbox");
  });

  test("while earlier mail may still turn out to be good", async () => {
    const world = await afterJunking(1);
    await world.pass(5 * DAY_MS);
    const junk = many(30, offer);
    await world.receive([plain()]);
    await world.receive(junk);
    await world.click(junk, true);
    expect(await placeOfNextOffer(world)).toBe("Inbox");
  });
});
