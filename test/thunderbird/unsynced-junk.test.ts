import { beforeAll, expect, test } from "vitest";
import { idsOf, note, scam } from "./support/letters.ts";
import { Mailbox } from "./support/mailbox.ts";
import { Rig } from "./support/rig.ts";

const rig = new Rig();
const mailbox = new Mailbox(rig, "traveller");
const message = note("the ferry tickets");

beforeAll(async () => {
  await mailbox.phone.deliver("Junk", [scam(1).raw]);
  await mailbox.connect();
  await rig.install();
  await mailbox.receive(message);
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
