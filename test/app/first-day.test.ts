import { expect, test } from "vitest";
import { authenticated, IMPERSONATION, RECEIPT, shopMail } from "../core/support/household.ts";
import { delivered } from "../thunderbird/support/household.ts";
import { scam } from "../thunderbird/support/letters.ts";
import { folderId, OWN_ADDRESS } from "./support/fake-mailbox.ts";
import { many, plain, World } from "./support/world.ts";

test("junk that lies read in the Inbox is listed and not learned, until the user says otherwise", async () => {
  const misfiled = scam(99);
  const world = await World.install((mailbox) => {
    for (const one of [misfiled, ...many(40, (index) => delivered(shopMail(index)))])
      mailbox.put(one, folderId("Inbox"), { read: true });
    for (const one of many(30, scam)) mailbox.put(one, folderId("Junk"));
  });
  const listed = async () => (await world.ask.lessons(undefined)).filter((row) => row.misfiled);
  expect(await listed()).toMatchObject([{ subject: misfiled.subject, label: "good" }]);
  expect((await world.ask.status(undefined)).learned).toMatchObject({ good: 40, junk: 30 });

  await world.restart();
  await world.click([misfiled], true);
  expect(await listed()).toEqual([]);
  expect((await world.ask.status(undefined)).learned).toMatchObject({ good: 40, junk: 31 });
});

test("read mail in Trash is learned as good only from established and known senders", async () => {
  const wanted = [delivered(RECEIPT), plain({ From: "friend@town.test" })];
  const unread = delivered({ ...RECEIPT, subject: "Unread" });
  const forged = delivered({ ...RECEIPT, subject: "Forged", headers: authenticated("paypal.com", "fail") });
  const world = await World.install((mailbox) => {
    mailbox.put(plain({ From: OWN_ADDRESS, To: "friend@town.test" }), folderId("Sent"));
    mailbox.put(unread, folderId("Trash"));
    for (const one of [...wanted, forged, delivered(IMPERSONATION), plain()])
      mailbox.put(one, folderId("Trash"), { read: true });
  });
  const learned = (await world.ask.lessons(undefined)).map(({ subject, label }) => `${label} ${subject}`);
  expect(learned.sort()).toEqual(wanted.map(({ subject }) => `good ${subject}`).sort());
});
