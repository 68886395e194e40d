import { beforeAll, expect, test } from "vitest";
import { moveSelection } from "../../src/tools/driver/mail-window.ts";
import { idsOf, note } from "./support/letters.ts";
import { Mailbox } from "./support/mailbox.ts";
import { Rig } from "./support/rig.ts";

const rig = new Rig();
const mailbox = new Mailbox(rig, "hasty");
// More than one page of a message list.
const mail = Array.from({ length: 110 }, (_, number) => note(`errand ${number}`));

async function dragToJunk() {
  await mailbox.select("Inbox", ...mail);
  await moveSelection(rig.thunderbird, mailbox.folder("Junk"));
}

async function pressJSetToMove() {
  await rig.thunderbird.chrome(({ Services }) => Services.prefs.setBoolPref("mail.spam.manualMark", true));
  await mailbox.pressOn("Inbox", mail, "j");
}

beforeAll(async () => {
  await mailbox.connect();
  await mailbox.deliver(mail);
  await rig.install();
});

test.each([
  ["a move into Junk", dragToJunk],
  ["J (with Thunderbird set to move the mail)", pressJSetToMove],
])("one undo takes back a slip on a whole selection: %s", async (_, slip) => {
  await slip();
  await expect
    .poll(() => rig.addon.request("lessons"))
    .toMatchObject(mail.map(() => ({ label: "junk", evidence: "click" })));
  await expect.poll(() => mailbox.idsIn("Junk")).toEqual(idsOf(mail));
  await mailbox.comeToRest();

  const [{ id }] = await rig.addon.request("batches");
  expect(await rig.addon.request("undoBatch", { id })).toMatchObject({ done: mail.length, failed: 0 });
  await expect.poll(() => mailbox.idsIn("Junk")).toEqual([]);
  await mailbox.comeToRest();
  expect(await mailbox.idsIn("Inbox")).toEqual(expect.arrayContaining(idsOf(mail)));
  expect(await rig.addon.request("lessons")).toEqual([]);
  expect((await rig.addon.request("status")).learned).toMatchObject({ good: 0, junk: 0 });
});
