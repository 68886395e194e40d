import { beforeAll, expect, test } from "vitest";
import { DAY_MS } from "../../src/app/time.ts";
import { alteredBackup } from "./pages/backups.ts";
import { idsOf, letter } from "./support/letters.ts";
import { Mailbox } from "./support/mailbox.ts";
import { Rig } from "./support/rig.ts";

const rig = new Rig();
const mailbox = new Mailbox(rig, "abandoned");

/** Alike enough for the model, and no near-copy of another. */
function offer(number: number) {
  const words = Array.from({ length: 30 }, (_, index) => `x${number}y${index}`).join(" ");
  return letter(
    { From: `deals@shop${number}.test`, Subject: `Cheap pills ${number}` },
    `Cheap pills, order now and save money today! ${words}`,
  );
}

/** Thunderbird's clock cannot be set, so the decisions are made older in a backup. */
async function letDaysPass(days: number) {
  const backup = await alteredBackup(rig, ({ decisions }) => {
    for (const decision of decisions) decision.at -= days * DAY_MS;
  });
  const reply = await rig.addon.evaluate(
    (text) => messenger.runtime.sendMessage({ type: "importBackup", payload: { file: new Blob([text]) } }),
    backup,
  );
  expect(reply).toMatchObject({ ok: true });
  await rig.jobsEnded();
}

beforeAll(async () => {
  await mailbox.connect();
  await rig.install();
});

test("an account that gets only junk is filtered after some days, and not after one burst", async () => {
  const burst = Array.from({ length: 30 }, (_, number) => offer(number));
  await mailbox.deliver(burst);
  const ids = (await mailbox.decisions(burst.length)).map(({ id }) => id);
  await rig.addon.request("labelDecisions", { ids, label: "junk" });
  await expect.poll(() => mailbox.idsIn("Junk")).toEqual(idsOf(burst));
  await rig.jobsEnded();
  expect(await mailbox.receive(offer(30))).toMatchObject({ verdict: "unsure", outcome: "left" });

  await letDaysPass(5);
  const later = offer(31);
  expect(await mailbox.receive(later)).toMatchObject({ reason: "flood", outcome: "moved" });
  await mailbox.expectIn("Junk", later);
});
