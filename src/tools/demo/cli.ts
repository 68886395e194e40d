import { setTimeout as sleep } from "node:timers/promises";
import type { DecisionRow } from "../../app/protocol.ts";
import type { Addon } from "../driver/addon.ts";
import { fillFolder } from "../driver/folders.ts";
import { resizeWindow } from "../driver/mail-window.ts";
import { Thunderbird } from "../driver/thunderbird.ts";
import { IMPOSTOR, NEWSLETTER, RESCUED } from "./household.ts";
import {
  DEMO_INBOX,
  DEMO_PREFS,
  type Demo,
  deliver,
  deliverHousehold,
  numberOf,
  setUpDemo,
} from "./mailbox.ts";

const ARRIVAL_INTERVAL_MS = 1500;
const PREFS = {
  ...DEMO_PREFS,
  // Marionette's usual preferences suit tests; among other things they fake the keyboard focus.
  "remote.prefs.recommended": false,
};

function describe({ verdict, outcome, subject }: DecisionRow): string {
  // A subject must not be able to steer the terminal.
  const text = subject.replace(/\p{C}/gu, " ").slice(0, 70);
  return `${(outcome === "moved" ? "moved to Junk" : `kept (${verdict})`).padEnd(15)}${text}`;
}

/** Says what the add-on has made of the present-day mail. */
async function reportHousehold(addon: Addon): Promise<void> {
  const { warnings } = await addon.request("senderReport", { messageId: await numberOf(addon, IMPOSTOR) });
  const { unsubscribe } = await addon.request("senderReport", {
    messageId: await numberOf(addon, NEWSLETTER),
  });
  console.log("In the account sam@studio.example:");
  console.log(`  "${RESCUED.subject}" was brought back from Junk.`);
  if (warnings[0])
    console.log(`  "${IMPOSTOR.subject}" has a warning: it is not from ${warnings[0].claimed}.`);
  if (unsubscribe) console.log(`  "${NEWSLETTER.subject}" offers Unsubscribe, under the Junkwise button.`);
}

function report(log: DecisionRow[]): void {
  for (const row of log.toReversed()) console.log(describe(row));
  const movedCount = log.filter(({ outcome }) => outcome === "moved").length;
  console.log(`Of ${log.length} new messages, ${movedCount} were moved to Junk.`);
}

/** Mail trickles in whatever the user does meanwhile, such as pausing the add-on. */
async function show(thunderbird: Thunderbird, { arriving }: Demo): Promise<void> {
  console.log(
    "New mail is arriving in Local Folders. Click the Junkwise button on any message to see its reasons.",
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
  await (await demo.addon.findPage("options.html")).evaluate(() => location.assign("#home"));
  await deliverHousehold(thunderbird, demo.addon);
  await reportHousehold(demo.addon);
  if (!headless) return show(thunderbird, demo);
  report(await deliver(thunderbird, demo.addon, demo.arriving));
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
