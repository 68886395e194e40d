import { setTimeout as sleep } from "node:timers/promises";
import type { DecisionRow } from "../../app/protocol.ts";
import { fillFolder } from "../driver/folders.ts";
import { resizeWindow, showFolder } from "../driver/mail-window.ts";
import { Thunderbird } from "../driver/thunderbird.ts";
import { DEMO_INBOX, type Demo, deliver, setUpDemo } from "./mailbox.ts";

const ARRIVAL_INTERVAL_MS = 1500;
const PREFS = {
  // Marionette's usual preferences suit tests; among other things they fake the keyboard focus.
  "remote.prefs.recommended": false,
  // Unthreaded, so that every new message shows at the top.
  "mailnews.default_view_flags": 0,
};

function describe({ verdict, outcome, subject }: DecisionRow): string {
  // A subject must not be able to steer the terminal.
  const text = subject.replace(/\p{C}/gu, " ").slice(0, 70);
  return `${(outcome === "moved" ? "moved to Junk" : `kept (${verdict})`).padEnd(15)}${text}`;
}

async function report({ addon }: Demo): Promise<void> {
  const log = await addon.request("log");
  for (const row of log.toReversed()) console.log(describe(row));
  const movedCount = log.filter(({ outcome }) => outcome === "moved").length;
  console.log(`Of ${log.length} new messages, ${movedCount} were moved to Junk.`);
}

/** Mail trickles in whatever the user does meanwhile, such as pausing the add-on. */
async function show(thunderbird: Thunderbird, { arriving }: Demo): Promise<void> {
  await showFolder(thunderbird, DEMO_INBOX);
  console.log(
    "New mail is arriving: watch the Inbox and Junk, and click the Junkwise button on any message.",
  );
  console.log("Close Thunderbird or press Ctrl+C to finish.");
  for (const { raw } of arriving) {
    await sleep(ARRIVAL_INTERVAL_MS);
    await fillFolder(thunderbird, DEMO_INBOX, [raw], "unread");
  }
  console.log("All the demo mail has arrived.");
  await thunderbird.exited();
}

async function run(thunderbird: Thunderbird, headless: boolean): Promise<void> {
  if (!headless) await resizeWindow(thunderbird, 1280, 800);
  console.log("Junkwise is learning from the demo mailbox.");
  const demo = await setUpDemo(thunderbird);
  const { learned } = await demo.addon.request("status");
  console.log(`It has learned from ${learned.good} good messages and ${learned.junk} junk.`);
  if (!headless) return show(thunderbird, demo);
  await deliver(thunderbird, demo.addon, demo.arriving);
  await report(demo);
}

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const headless = process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY;
if (headless)
  console.log("There is no display, so Thunderbird runs unseen and its decisions are printed here.");
const thunderbird = await Thunderbird.launch({ headless, prefs: PREFS });
const interrupted = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
const closed = thunderbird.exited();
try {
  await Promise.race([run(thunderbird, headless), interrupted, closed]);
} catch (error) {
  // Closing the window fails the command under way a moment before Thunderbird exits.
  const userLeft = await Promise.race([closed.then(() => true), sleep(10_000, false)]);
  if (!userLeft) throw error;
} finally {
  await thunderbird.close();
}
process.exit();
