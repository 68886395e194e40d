import { beforeAll, expect, test } from "vitest";
import { sampleMail } from "../../src/eval/driver/sample-mail.ts";
import { waitFor } from "../../src/eval/driver/wait-for.ts";
import { idsOf, note } from "./support/letters.ts";
import { Mailbox } from "./support/mailbox.ts";
import { Rig } from "./support/rig.ts";

const KILLS = Number(process.env.KILLS ?? 4);
if (!Number.isInteger(KILLS) || KILLS < 4) throw new Error("KILLS must be a whole number, at least 4.");
const FIRST_RUN_KILLS = Math.floor(KILLS / 4);
const BURST_KILLS = Math.floor(KILLS / 2);
const CLICK_KILLS = KILLS - FIRST_RUN_KILLS - BURST_KILLS;

const mail = sampleMail(2000);
const [history, burst] = [mail.slice(0, 1000), mail.slice(1000)];
const rig = new Rig();
const mailbox = new Mailbox(rig, "unlucky");

/** A lesson is acknowledged once the add-on has shown it. */
async function killAndCheckLessons() {
  const acknowledged = await rig.addon.request("lessons");
  await rig.thunderbird.kill();
  await rig.thunderbird.start();
  const kept = new Map((await rig.addon.request("lessons")).map(({ key, label }) => [key, label]));
  expect(acknowledged.filter(({ key, label }) => kept.get(key) !== label)).toEqual([]);
}

/** Kills it each time the work has got a little further, and before it is finished. */
async function killDuring(kills: number, total: number, doneCount: () => Promise<number>) {
  let done = 0;
  for (let kill = 0; kill < kills; kill++) {
    const before = done;
    await waitFor("progress", async () => {
      done = await doneCount();
      return done > before;
    });
    expect(done, `progress at kill ${kill + 1}`).toBeLessThan(total);
    await killAndCheckLessons();
    done = await doneCount();
  }
}

async function expectOnServerOnce(messages: { messageId: string }[]) {
  const wanted = new Set(idsOf(messages));
  const stored = async () => [...(await mailbox.idsIn("Inbox")), ...(await mailbox.idsIn("Junk"))];
  await expect
    .poll(async () => (await stored()).filter((id) => wanted.has(id)).sort())
    .toEqual(idsOf(messages));
}

beforeAll(async () => {
  await mailbox.stock(history);
  await mailbox.connect();
});

test(`${FIRST_RUN_KILLS} kills during the first run: it resumes, and learns each message once`, async () => {
  await rig.addon.install();
  await killDuring(FIRST_RUN_KILLS, history.length, async () => (await rig.addon.request("lessons")).length);
  await rig.addon.firstRunEnded();
  const junkCount = history.filter(({ label }) => label === "junk").length;
  expect(await rig.addon.request("lessons")).toHaveLength(history.length);
  const { learned } = await rig.addon.request("status");
  expect(learned).toMatchObject({ junk: junkCount, good: history.length - junkCount });
  expect(await mailbox.idsIn("Junk")).toHaveLength(junkCount);
  await expectOnServerOnce(history);
});

test(`${CLICK_KILLS} kills amid clicks lose no acknowledged lesson and no mail`, async () => {
  for (let kill = 0; kill < CLICK_KILLS; kill++) {
    const [acknowledged, underWay] = [note(`clicked ${kill}`), note(`being clicked ${kill}`)];
    await mailbox.deliver([acknowledged, underWay]);
    await rig.decisionOn(underWay);
    await mailbox.pressOn("Inbox", acknowledged, "Alt+Shift+K");
    await waitFor("the lesson", async () => (await rig.lessonsOn(acknowledged)).length > 0);
    await mailbox.pressOn("Inbox", underWay, "Alt+Shift+J");
    await killAndCheckLessons();
    expect(await rig.lessonsOn(acknowledged)).toEqual([{ label: "good", evidence: "click" }]);
    await expectOnServerOnce([acknowledged, underWay]);
  }
  await rig.jobsEnded();
  const { good, junk } = (await rig.addon.request("status")).learned;
  expect(await rig.addon.request("lessons")).toHaveLength(good + junk);
});

test(`${BURST_KILLS} kills during a burst of 1,000 lose no mail and move nothing twice`, async () => {
  await mailbox.comeToRest();
  const earlier = new Set((await rig.addon.request("log")).map(({ id }) => id));
  const decisions = async () => (await rig.addon.request("log")).filter(({ id }) => !earlier.has(id));
  const lessons = await rig.addon.request("lessons");
  const junkBefore = await mailbox.idsIn("Junk");

  await rig.thunderbird.quit();
  await mailbox.phone.deliver(
    "INBOX",
    burst.map(({ raw }) => raw),
  );
  const lastInboxUid = (await mailbox.phone.list("INBOX")).at(-1)?.uid as number;
  await rig.thunderbird.start();
  await killDuring(BURST_KILLS, burst.length, async () => (await decisions()).length);

  expect(await mailbox.decisions(earlier.size + burst.length)).toHaveLength(earlier.size + burst.length);
  const junk = (await decisions()).filter(({ verdict }) => verdict === "junk");
  expect(junk.length).toBeGreaterThan(burst.length / 10);
  expect(junk.filter(({ outcome }) => outcome !== "moved")).toEqual([]);
  await expect.poll(() => mailbox.idsIn("Junk")).toHaveLength(junkBefore.length + junk.length);
  await expectOnServerOnce(mail);
  // The server numbers each arrival in a folder, so a second move would leave a gap or a higher number.
  expect((await mailbox.phone.list("Junk")).at(-1)?.uid).toBe(junkBefore.length + junk.length);
  expect((await mailbox.phone.list("INBOX")).at(-1)?.uid).toBeLessThanOrEqual(lastInboxUid);
  await mailbox.comeToRest();
  expect(await rig.addon.request("lessons")).toEqual(lessons);
});
