import { expect, test } from "vitest";
import { press } from "../../../src/tools/driver/mail-window.ts";
import { sampleMail } from "../../../src/tools/driver/sample-mail.ts";
import { variantOf } from "../support/letters.ts";
import { HISTORY, obviousJunk } from "../support/taught.ts";
import { Screen } from "./screen.ts";
import { buttonLabel, taughtStage } from "./stage.ts";

const { rig, mailbox } = taughtStage();
const ARRIVING = sampleMail(HISTORY.length + 60).slice(HISTORY.length);
const SLIDER = "input[type=range]";
const ACTIVE_SUBJECT = "[aria-selected=true] .subject";

const status = () => rig.addon.request("status");
const savedCost = async () => (await status()).falsePositiveCost;
const arriving = (round: string) =>
  ARRIVING.map((sample, index) => variantOf(sample, { Subject: `${round} ${index}` }));

test("the welcome page opens on install, with the first run and each Junk folder", async () => {
  const screen = await new Screen(rig, await rig.addon.findPage("options.html")).ready();
  const { good, junk } = (await status()).learned;
  await screen.shows("Welcome", "h1");
  await screen.shows(`Learned from ${good} good and ${junk} junk messages`);
  await screen.shows(`Finished: ${HISTORY.length} of ${HISTORY.length}`, "#first-run");
  expect((await screen.texts("#junk-folders option:checked")).sort()).toEqual([
    expect.stringMatching(/^Automatic \((Junk|Spam)\)$/),
    "None found",
  ]);
  await screen.click("Create Junk Folder");
  await expect.poll(() => screen.texts("#junk-folders .callout")).toEqual([]);
  expect((await rig.addon.request("accounts")).every(({ junkFolderId }) => junkFolderId)).toBe(true);
});

test("empty pages say what comes next", async () => {
  const screen = await Screen.dashboard(rig);
  await screen.shows("too little mail to tell");
  await screen.click("Review", "nav");
  await screen.shows("Nothing to review");
  await screen.click("Log", "nav");
  await screen.shows("No decisions yet");
  await screen.click("Statistics", "nav");
  await screen.shows("No mail was checked");
});

test("the keyboard takes the slider to each named stop exactly", async () => {
  const screen = await Screen.dashboard(rig);
  for (const [key, cost, stop] of [
    ["PageUp", 99, ["Careful 99"]],
    ["End", 999, ["Very careful 999"]],
    ["Home", 1, ["Eager 1"]],
    ["ArrowRight", 1.2, []],
    ["PageUp", 9, ["Balanced 9"]],
  ]) {
    await screen.press(key, SLIDER);
    await expect.poll(savedCost).toBe(cost);
    await expect.poll(() => screen.texts("[aria-pressed=true]")).toEqual(stop);
  }
});

test("the preview agrees with the decisions that are then made", async () => {
  const movedIn = async (round: string, count: number) =>
    (await mailbox.decisions(count)).filter(
      ({ subject, outcome }) => subject.startsWith(round) && outcome === "moved",
    );
  // The same mail arrives twice, with nothing learned in between.
  await mailbox.deliver(arriving("qxa"));
  const movedAtNine = await movedIn("qxa", ARRIVING.length);
  const screen = await Screen.dashboard(rig);
  await screen.shows(
    `Of your last ${ARRIVING.length} messages, this would have moved ${movedAtNine.length} to`,
  );

  await screen.click("Very careful 999");
  await expect.poll(savedCost).toBe(999);
  await screen.shows("Would stay instead", "#changes");
  const promised = Number(/moved (\d+)/.exec((await screen.texts("#preview strong"))[0])[1]);
  const changing = await screen.texts("#changes .subject");
  expect(promised).toBeLessThan(movedAtNine.length);

  await mailbox.deliver(arriving("qxb"));
  const movedAgain = (await movedIn("qxb", 2 * ARRIVING.length)).map(({ subject }) =>
    subject.replace("qxb", "qxa"),
  );
  expect(movedAgain).toHaveLength(promised);
  expect(changing.sort()).toEqual(
    movedAtNine
      .map(({ subject }) => subject)
      .filter((subject) => !movedAgain.includes(subject))
      .sort(),
  );
  await screen.click("Go Back to 9");
  await expect.poll(savedCost).toBe(9);
});

test("one key settles a message under review, and a slip can be put right", async () => {
  const [first, second, third] = await rig.addon.request("review");
  const letterOf = async ({ subject }) => {
    const all = [...(await mailbox.phone.list("Inbox")), ...(await mailbox.phone.list("Junk"))];
    return all.find((row) => row.subject === subject);
  };
  const [junk, good] = [await letterOf(first), await letterOf(second)];
  await (await Screen.popup(rig, "toolbar")).click(`Review Unsure Mail (${(await status()).unsureCount})`);
  const screen = await new Screen(rig, await rig.addon.findPage("options.html")).ready();
  expect(await screen.texts(ACTIVE_SUBJECT)).toEqual([first.subject]);
  await screen.page.focus();
  await press(rig.thunderbird, "j");
  await press(rig.thunderbird, "n");
  await screen.shows(`Marked as not junk: ${second.subject}`);
  await mailbox.expectIn("Junk", junk);
  await mailbox.expectIn("Inbox", good);
  expect(await rig.lessonsOn(first)).toEqual([{ label: "junk", evidence: "click" }]);
  expect(await rig.lessonsOn(second)).toEqual([{ label: "good", evidence: "click" }]);
  expect(await screen.texts(ACTIVE_SUBJECT)).toEqual([third.subject]);

  await screen.click("I meant the opposite");
  await mailbox.expectIn("Junk", good);
  await screen.press("Enter", "[role=grid]");
  const shownSubject = () =>
    rig.thunderbird.chrome(
      ({ window }) => window.document.getElementById("tabmail").currentAboutMessage?.gMessage?.subject,
    );
  await expect.poll(shownSubject).toBe(third.subject);
  await expect.poll(() => buttonLabel(rig)).toMatch(/^(Good|Unsure|Junk)$/);
});

test("the log finds a move, gives its reason and undoes it, and the statistics count it", async () => {
  const message = obviousJunk("A needle in the log");
  await mailbox.receive(message);
  const screen = await Screen.dashboard(rig, "log");
  await screen.enter("input[type=search]", "NEEDLE log");
  await expect.poll(() => screen.texts(".note")).toEqual(["Moved from Inbox to Junk. It looks like junk."]);
  await screen.click("Undo", "[role=grid]");
  await mailbox.expectIn("Inbox", message);
  await screen.shows("Moved to Junk, then back to Inbox.");

  await screen.click("Statistics", "nav");
  const { days } = await rig.addon.request("statistics");
  const totals = ["judged", "caught", "missed", "rescued"].map((count) =>
    days.reduce((sum, day) => sum + day[count], 0),
  );
  expect(totals[3]).toBeGreaterThan(0);
  await expect.poll(() => screen.texts(".total")).toEqual(totals.map(String));
  await expect.poll(() => screen.texts(".chart canvas")).toHaveLength(1);
});

test("a batch of moves is undone together, after a question", async () => {
  const messages = [obviousJunk("First of a batch"), obviousJunk("Second of a batch")];
  await mailbox.deliver(messages);
  for (const message of messages) await mailbox.expectIn("Junk", message);
  const screen = await Screen.dashboard(rig, "log");
  await screen.shows("Moved to Junk", "#batches li:first-child");
  expect(await screen.confirm("Undo", "#batches")).toContain("go back to the folders they came from");
  for (const message of messages) await mailbox.expectIn("Inbox", message);
});

test("the toolbar panel pauses, and leads to the dashboard's one tab", async () => {
  const dashboard = await Screen.dashboard(rig, "log");
  await mailbox.select(
    "Inbox",
    HISTORY.find(({ label }) => label === "good"),
  );
  const panel = await Screen.popup(rig, "toolbar");
  await panel.click("Pause");
  await panel.shows("Paused", "strong");
  await dashboard.shows("Paused", ".status strong");
  expect((await status()).paused).toBe(true);
  await panel.click("Open Dashboard");
  await dashboard.shows("Strictness", "h1");
  const tabs = () =>
    rig.thunderbird.chrome(({ window }) => {
      const { tabInfo, currentTabInfo } = window.document.getElementById("tabmail");
      return { count: tabInfo.length, current: tabInfo.indexOf(currentTabInfo) };
    });
  await expect.poll(tabs).toEqual({ count: 2, current: 1 });
  await dashboard.press("Space", "input[name=paused]");
  await expect.poll(async () => (await status()).paused).toBe(false);
});
