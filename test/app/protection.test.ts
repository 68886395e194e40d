import { describe, expect, test } from "vitest";
import { scam } from "../thunderbird/support/letters.ts";
import { folderId, OWN_ADDRESS } from "./support/fake-mailbox.ts";
import { FRIEND, many, plain, stamped, World } from "./support/world.ts";

async function reasonFor(world: World, letter) {
  await world.receive([letter]);
  return (await world.rowOf(letter))?.reason;
}

describe("trust", () => {
  test("goes to contacts, to people written to, and to replies", async () => {
    const sent = plain({ From: OWN_ADDRESS, To: "Client <Client@firm.test>" });
    const world = await World.install((box) => box.contacts.add(FRIEND));
    await world.receive([sent], "Sent");
    expect(await reasonFor(world, plain({ From: FRIEND }))).toBe("contact");
    expect(await reasonFor(world, plain({ From: `x${FRIEND}` }))).not.toBe("contact");
    expect(await reasonFor(world, plain({ From: "client@firm.test" }))).toBe("correspondent");
    expect(await reasonFor(world, plain({ "In-Reply-To": `<${sent.messageId}>` }))).toBe("reply");
  });

  test("ends where the account's own server, and no other, calls the sender forged", async () => {
    const world = await World.install((box) => box.contacts.add(FRIEND));
    await world.receive(many(5, (n) => stamped(`someone${n}@town.test`, "pass")));
    expect(await reasonFor(world, stamped(FRIEND, "fail", "forwarder.test"))).toBe("contact");
    expect(await reasonFor(world, stamped(FRIEND, "fail"))).not.toBe("contact");
  });

  test("goes to the user's own address only on that server's word", async () => {
    const world = await World.install((box) => box.contacts.add(OWN_ADDRESS));
    const trusted = ["contact", "correspondent"];
    expect(trusted).not.toContain(await reasonFor(world, plain({ From: OWN_ADDRESS })));
    expect(trusted).not.toContain(await reasonFor(world, stamped(OWN_ADDRESS, "pass", "mx.home.test")));
    await world.receive(many(5, (n) => stamped(`someone${n}@town.test`, "pass")));
    expect(trusted).toContain(await reasonFor(world, stamped(OWN_ADDRESS, "pass")));
  });

  test.each(["contact", "correspondent"])(
    "in a %s ends with a Junk click, visibly and undoably",
    async (trust) => {
      const world = await World.install((box) =>
        trust === "contact"
          ? box.contacts.add(FRIEND)
          : box.put(plain({ From: OWN_ADDRESS, To: FRIEND }), folderId("Sent")),
      );
      const letter = plain({ From: FRIEND });
      expect(await reasonFor(world, letter)).toBe(trust);
      await world.click([letter], true);
      expect(await reasonFor(world, plain({ From: FRIEND }))).not.toBe(trust);
      expect([await world.noticeKinds(), await world.ask.distrusted()]).toMatchObject([
        ["trustEnded"],
        [{ address: FRIEND }],
      ]);
      await world.undoLatest("clicks");
      expect([await reasonFor(world, plain({ From: FRIEND })), await world.noticeKinds()]).toEqual([
        trust,
        [],
      ]);
    },
  );

  test("outranks a near-copy", async () => {
    const world = await World.install((box) => box.contacts.add("claims2@lucky-draw.test"));
    const taught = scam(1);
    await world.receive([taught]);
    await world.click([taught], true);
    expect([await reasonFor(world, scam(2)), await reasonFor(world, scam(3))]).toEqual([
      "contact",
      "nearCopy",
    ]);
  });
});

describe("rules", () => {
  test("never cover the user's own address", async () => {
    const world = await World.install();
    await expect(
      world.ask.addRule({ action: "block", field: "address", pattern: OWN_ADDRESS }),
    ).rejects.toThrow("ownAddress");
    await world.ask.addRule({ action: "block", field: "domain", pattern: "@Home.test" });
    expect(await reasonFor(world, plain({ From: OWN_ADDRESS }))).not.toBe("blockRule");
    expect(await reasonFor(world, plain({ From: "other@home.test" }))).toBe("blockRule");
  });

  test.each(["", "*", "*@*.*", "no at sign"])("refuse the pattern %j", async (pattern) => {
    const world = await World.install();
    await expect(world.ask.addRule({ action: "block", field: "address", pattern })).rejects.toThrow(
      "invalidRule",
    );
  });

  test("take a sender's own asterisk for no wildcard", async () => {
    const world = await World.install();
    const { id } = world.mailbox.put(plain({ From: "*@town.test" }));
    await world.ask.addRulesFor({ messageIds: [id], action: "block", field: "address" });
    expect(await reasonFor(world, plain())).not.toBe("blockRule");
  });

  test("are switched off, visibly, when the user contradicts them", async () => {
    const world = await World.install();
    await world.ask.addRule({ action: "block", field: "domain", pattern: "town.*" });
    const letter = plain();
    expect(await reasonFor(world, letter)).toBe("blockRule");
    await world.move([letter], "Inbox");
    expect(await world.ask.rules()).toMatchObject([{ enabled: false, contradictedAt: world.time }]);
    expect(await world.noticeKinds()).toEqual(["ruleSwitchedOff"]);
    expect(await reasonFor(world, plain())).not.toBe("blockRule");
  });

  test("stay on when a narrower rule explains the click", async () => {
    const world = await World.install();
    await world.ask.addRule({ action: "block", field: "domain", pattern: "town.test" });
    const letter = plain();
    await world.receive([letter]);
    await world.ask.addRulesFor({
      messageIds: [world.mailbox.find(letter).id],
      action: "allow",
      field: "address",
    });
    expect((await world.ask.rules()).map(({ enabled }) => enabled)).toEqual([true, true]);
    expect(world.placeOf(letter)).toBe("Inbox");
  });
});
