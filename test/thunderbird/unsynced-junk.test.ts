import { beforeAll, expect, test } from "vitest";
import { listFolder } from "../../src/tools/driver/folders.ts";
import { idsOf, note, scam } from "./support/letters.ts";
import { Mailbox } from "./support/mailbox.ts";
import { Rig } from "./support/rig.ts";

const rig = new Rig();
const mailbox = new Mailbox(rig, "traveller");
const [message, next] = [note("the ferry tickets"), note("the hotel booking")];
const oldJunk = scam(1);

beforeAll(async () => {
  await mailbox.phone.deliver("Junk", [oldJunk.raw]);
  await mailbox.connect();
  await rig.install();
  await mailbox.receive(message);
  await mailbox.receive(next);
});

test("a phone's move to Junk is learned, though Junkwise has had Junk fetched just before", async () => {
  await rig.thunderbird.quit();
  await mailbox.phone.flag("Junk", idsOf([oldJunk]), ["\\Seen"]);
  await rig.thunderbird.start();
  await expect
    .poll(() => listFolder(rig.thunderbird, mailbox.folder("Junk")))
    .toMatchObject([{ read: true }]);
  await mailbox.phone.move("INBOX", idsOf([next]), "Junk");
  await mailbox.sync("Inbox");
  await expect.poll(() => rig.lessonsOn(next)).toEqual([{ label: "junk", evidence: "foundInJunk" }]);
});

test.each([
  ["INBOX", "Junk", { label: "junk", evidence: "foundInJunk" }],
  ["Junk", "INBOX", { label: "good", evidence: "click" }],
])("a phone's move from %s to %s is learned, though nobody opens Junk here", async (from, to, lesson) => {
  // A restart drops the connection that would hear of changes in Junk.
  await rig.thunderbird.restart();
  await mailbox.phone.move(from, idsOf([message]), to);
  await mailbox.sync("Inbox");
  await expect.poll(() => rig.lessonsOn(message)).toEqual([lesson]);
});
