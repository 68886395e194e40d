import { expect, test } from "vitest";
import { setLanguage, setTheme } from "../../../src/tools/driver/appearance.ts";
import { press, selectMessages } from "../../../src/tools/driver/mail-window.ts";
import { idsOf, note } from "../support/letters.ts";
import { obviousJunk } from "../support/taught.ts";
import { seriousFindings } from "./axe.ts";
import { chooseFromMenu } from "./context-menu.ts";
import { Screen } from "./screen.ts";
import { buttonLabel, taughtStage } from "./stage.ts";

const { rig, mailbox } = taughtStage();

const rules = async () =>
  (await rig.addon.request("rules")).map(({ action, pattern }) => `${action} ${pattern}`);

// Showing a folder fetches it, and a second request meanwhile would be dropped.
const select = (path: string, ...messages) =>
  selectMessages(rig.thunderbird, mailbox.folder(path), idsOf(messages));

async function why(path: string, message): Promise<Screen> {
  await select(path, message);
  await expect
    .poll(() =>
      rig.addon.evaluate(async () => {
        const { messages } = await messenger.messageDisplay.getDisplayedMessages();
        return messages[0]?.headerMessageId;
      }),
    )
    .toBe(message.messageId);
  return Screen.popup(rig, "message");
}

test("the panel shows shares that add up to the model's score, and Not Junk brings the message back", async () => {
  const message = obviousJunk("Why was this moved");
  const { probability } = await mailbox.receive(message);
  const panel = await why("Junk", message);
  await expect.poll(() => buttonLabel(rig)).toBe("Junk");
  await panel.shows("Moved from Inbox to Junk.");
  const shares = (await panel.texts("tbody .points")).map(Number);
  const [score] = (await panel.texts("tfoot .points")).map(Number);
  const sources = (await panel.texts(".sources"))[0].match(/[+-]?\d+\.\d/g).map(Number);
  expect(shares.length).toBeGreaterThan(3);
  expect(score).toBeCloseTo(Math.log(probability / (1 - probability)), 0.9);
  for (const parts of [shares, sources])
    expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(score, 6);
  expect((await panel.texts(".junk .phrase")).length).toBeGreaterThan(0);

  await panel.click("Not Junk");
  await mailbox.expectIn("Inbox", message);
  await panel.close();
  const again = await why("Inbox", message);
  await again.shows("You decided this yourself.");
  await again.shows("On arrival the verdict was “Junk”");
  await expect.poll(() => buttonLabel(rig)).toBe("Good");
  await again.click("Forget");
  await expect.poll(() => rig.lessonsOn(message)).toEqual([]);
});

test("the panel says when Junkwise did not move a message, and allows its sender", async () => {
  const message = note("Put in Junk by the server", { From: "friend@allowed.test" });
  await mailbox.phone.deliver("Junk", [message.raw]);
  const panel = await why("Junk", message);
  await panel.shows("did not move this message to Junk");
  await panel.click("Always Allow");
  await expect.poll(rules).toContain("allow friend@allowed.test");
  await mailbox.expectIn("Inbox", message);
});

test("the context menu acts on a whole selection", async () => {
  const messages = [1, 2].map((number) => note(`Menu ${number}`, { From: `sender${number}@menu.test` }));
  await mailbox.deliver(messages);
  await mailbox.decisions(2);
  const choose = async (path: string, label: string) => {
    await select(path, ...messages);
    await chooseFromMenu(rig.thunderbird, "messages", label);
  };
  const expectIn = async (path: string) => {
    for (const message of messages) await mailbox.expectIn(path, message);
  };

  await choose("Inbox", "Learn as Good Without Moving");
  await expect.poll(() => rig.lessonsOn(messages[1])).toMatchObject([{ label: "good" }]);
  await choose("Inbox", "Junk");
  await expectIn("Junk");
  await choose("Junk", "Not Junk");
  await expectIn("Inbox");
  await choose("Inbox", "Always Block This Domain");
  await expectIn("Junk");
  await choose("Junk", "Always Allow This Sender");
  await expectIn("Inbox");
  expect(await rules()).toEqual(
    expect.arrayContaining(["block menu.test", "allow sender1@menu.test", "allow sender2@menu.test"]),
  );

  await choose("Inbox", "Why?");
  const window = await new Screen(rig, await rig.addon.findPage("why.html?message=")).ready();
  await window.shows("Menu ");
  await window.click("Junk");
  await window.click("Close");
});

test("the context menu of a folder teaches it", async () => {
  const message = note("Filed away");
  await mailbox.phone.deliver("Archive", [message.raw]);
  await select("Archive", message);
  await chooseFromMenu(rig.thunderbird, "folder", "Learn This Folder as Good");
  await expect.poll(() => rig.lessonsOn(message)).toEqual([{ label: "good", evidence: "taught" }]);
});

test("the shortcuts work", async () => {
  const message = note("By keyboard", { From: "keys@shortcut.test" });
  await mailbox.receive(message);
  for (const [from, key, to] of [
    ["Inbox", "J", "Junk"],
    ["Junk", "K", "Inbox"],
    ["Inbox", "X", "Junk"],
    ["Junk", "A", "Inbox"],
  ]) {
    await select(from, message);
    await press(rig.thunderbird, `Alt+Shift+${key}`);
    await mailbox.expectIn(to, message);
  }
  expect(await rules()).toContain("allow keys@shortcut.test");
  await (await why("Inbox", message)).close();
  await select("Inbox", message);
  await press(rig.thunderbird, "Alt+Shift+Y");
  await new Screen(rig, await rig.addon.findPage("why.html")).shows("You decided this yourself.");
});

test("markup and right-to-left overrides in mail stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const encoded = (text: string) => `=?utf-8?b?${Buffer.from(text).toString("base64")}?=`;
  const message = obviousJunk(encoded(`${markup}\u2069\u202egpj.exe`), {
    From: `"${markup}" <x@markup.test>`,
  });
  await mailbox.deliver([message]);
  await mailbox.expectIn("Junk", message);
  const expectText = async (screen: Screen) => {
    await screen.shows(markup);
    expect(await screen.texts("main img")).toEqual([]);
    expect((await screen.texts("main"))[0]).not.toContain("\u202e");
  };

  const screen = await Screen.dashboard(rig, "review");
  await expectText(screen);
  await screen.click("Junk", `[role=row]:has([title^="<img"])`);
  await screen.shows("Marked as junk:");
  await expectText(screen);
  await screen.click("Log", "nav");
  await screen.shows("Log", "h1");
  await expectText(screen);
  await screen.click("Settings", "nav");
  await screen.click("Show the messages");
  await expectText(screen);
});

test.each(["light", "dark"])("axe-core finds nothing serious on any page, %s", async (theme) => {
  await setTheme(rig.thunderbird, theme);
  const message = obviousJunk(`Seen in the ${theme}`);
  await mailbox.receive(message);
  const screen = await Screen.dashboard(rig);
  await expect
    .poll(() => screen.page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches))
    .toBe(theme === "dark");
  for (const section of ["strictness", "review", "log", "statistics", "welcome", "settings"]) {
    await screen.page.evaluate((section) => location.assign(`#${section}`), section);
    await expect.poll(() => screen.texts(`nav [aria-current][href="#${section}"]`)).toHaveLength(1);
    await screen.page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    expect(await seriousFindings(await screen.ready()), section).toEqual([]);
  }
  await screen.click("Reset Junkwise…");
  await screen.shows("cannot be undone", "dialog");
  expect(await seriousFindings(screen), "dialog").toEqual([]);
  await screen.close();

  const panel = await why("Junk", message);
  expect(await seriousFindings(panel), "why").toEqual([]);
  await panel.close();
  const toolbar = await Screen.popup(rig, "toolbar");
  expect(await seriousFindings(toolbar), "toolbar").toEqual([]);

  // The check can fail.
  await toolbar.page.evaluate(() => document.querySelector("main").append(document.createElement("button")));
  expect(await seriousFindings(toolbar)).toEqual([expect.stringMatching(/^button-name/)]);
});

test("in German, words and numbers are German", async () => {
  await setLanguage(rig.thunderbird, "de");
  await rig.addon.install();
  const screen = await Screen.dashboard(rig);
  await screen.click("Sehr vorsichtig 999");
  await screen.shows("über 99,9\u00a0%");
  expect(await screen.page.evaluate(() => document.documentElement.lang)).toBe("de");
});
