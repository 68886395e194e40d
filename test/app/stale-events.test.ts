import { expect, test, vi } from "vitest";
import { folderId } from "./support/fake-mailbox.ts";
import { BLOCKED, plain, World } from "./support/world.ts";

test("good new mail is judged without looking its header up again", async () => {
  const world = await World.withBlockRule();
  const lookUp = vi.spyOn(world.mailbox, "message");
  await world.happen({ type: "arrived", messages: [world.mailbox.put(plain())] });
  expect(await world.ask.log()).toHaveLength(1);
  expect(lookUp).not.toHaveBeenCalled();
});

test("junk that was opened after the event was raised is not moved", async () => {
  const world = await World.withBlockRule();
  const message = world.mailbox.put(plain({ From: BLOCKED }));
  await world.mailbox.mark(message.id, { read: true });
  await world.happen({ type: "arrived", messages: [message] });
  expect((await world.ask.log()).map(({ outcome }) => outcome)).toEqual(["alreadyRead"]);
  expect(world.mailbox.moveCalls).toEqual([]);
});

test("an id that is already dead leaves no record and no notice", async () => {
  const world = await World.withBlockRule();
  const message = world.mailbox.put(plain({ From: BLOCKED }));
  world.mailbox.shift(message.id, folderId("Work"));
  await world.happen({ type: "arrived", messages: [message] });
  expect(await world.ask.log()).toEqual([]);
  expect((await world.ask.status()).notices).toEqual([]);
});
