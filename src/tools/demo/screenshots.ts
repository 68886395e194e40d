import { mkdirSync, writeFileSync } from "node:fs";
import type { Label } from "../../core/lesson.ts";
import type { Addon } from "../driver/addon.ts";
import { setTheme } from "../driver/appearance.ts";
import { resizeWindow, screenshotWindow } from "../driver/mail-window.ts";
import type { Page } from "../driver/page.ts";
import type { Sample } from "../driver/sample-mail.ts";
import { Thunderbird } from "../driver/thunderbird.ts";
import { waitFor } from "../driver/wait-for.ts";
import { PHISHING } from "./household.ts";
import { DEMO_PREFS, deliver, deliverHousehold, setUpDemo } from "./mailbox.ts";

const FOLDER = "docs/images";
/** The share of the new mail that the demo's user has since confirmed, so that the preview has all three kinds. */
const CONFIRMED_SHARE = 0.8;
/** Crude subjects, and text in an unnamed charset, which nothing can show. */
const UNSIGHTLY = /^Subject:.*(breast|enlarg|lonely)|[\x80-\xff]{2}|(=[a-f]\w){3}/im;

function save(name: string, png: Buffer): void {
  writeFileSync(`${FOLDER}/${name}.png`, png);
  console.log(`${FOLDER}/${name}.png (${Math.round(png.length / 1000)} kB)`);
}

async function drawn(page: Page, selector: string): Promise<Page> {
  const isDrawn = (selector: string): boolean =>
    document.querySelector(selector) !== null && document.querySelector("[aria-busy]") === null;
  await waitFor(selector, () => page.evaluate(isDrawn, selector));
  return page;
}

async function savePlace(
  thunderbird: Thunderbird,
  page: Page,
  place: string,
  selector: string,
): Promise<void> {
  await page.evaluate((place: string) => location.assign(`#${place}`), place);
  await drawn(page, selector);
  save(place.replace(/\/.*/, ""), await screenshotWindow(thunderbird));
}

/** A screenshot of the window leaves popups out, so the panel is drawn back in under its button. */
async function windowWithPanel(thunderbird: Thunderbird, panel: Page): Promise<Buffer> {
  const pictures = [await screenshotWindow(thunderbird), await panel.screenshot()];
  const url: string = await thunderbird.chrome(
    async ({ window }, pictures) => {
      const [back, front] = await Promise.all(
        pictures.map((bytes) =>
          window.createImageBitmap(new window.Blob([window.Uint8Array.fromBase64(bytes)])),
        ),
      );
      const message = window.document.getElementById("tabmail").currentAboutMessage;
      const button = message.document.querySelector("[id$=messageDisplayAction-toolbarbutton]");
      const { right, bottom } = button.getBoundingClientRect();
      const x = message.mozInnerScreenX - window.mozInnerScreenX + right - front.width;
      const y = message.mozInnerScreenY - window.mozInnerScreenY + bottom + 4;
      const canvas = window.document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
      Object.assign(canvas, { width: back.width, height: back.height });
      const context = canvas.getContext("2d");
      context.drawImage(back, 0, 0);
      Object.assign(context, { shadowColor: "#0007", shadowBlur: 12 });
      context.drawImage(front, Math.round(x), Math.round(y));
      return canvas.toDataURL();
    },
    pictures.map((png) => png.toString("base64")),
  );
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

async function saveWhy(thunderbird: Thunderbird, addon: Addon): Promise<void> {
  const shown = (await addon.request("log")).find(({ subject }) => subject === PHISHING.subject);
  if (!shown) throw new Error("The demo has not judged the message for the screenshot.");
  await addon.request("openDecision", { id: shown.id });
  await waitFor("the verdict on the button", () =>
    addon.evaluate(async () => {
      const [tab] = await messenger.tabs.query({ active: true });
      return tab?.type === "messageDisplay" && messenger.messageDisplayAction.getLabel({ tabId: tab.id });
    }),
  );
  const panel = await drawn(await addon.openPopup("message"), ".reasons");
  save("why", await windowWithPanel(thunderbird, panel));
  await panel.close();
}

async function confirm(addon: Addon, samples: Sample[], label: Label): Promise<void> {
  const messageIds = await addon.evaluate(
    async (ids: string[]) => {
      const lists = await Promise.all(
        ids.map((headerMessageId) => messenger.messages.query({ headerMessageId })),
      );
      return (lists as messenger.messages.MessageList[]).flatMap(({ messages }) =>
        messages.map(({ id }) => id),
      );
    },
    samples.filter((sample) => sample.label === label).map(({ messageId }) => messageId),
  );
  await addon.request("teachMessages", { messageIds, label });
}

mkdirSync(FOLDER, { recursive: true });
// Without a real window, Thunderbird draws its title bar white on white.
const thunderbird = await Thunderbird.launch({ headless: false, prefs: DEMO_PREFS });
try {
  await resizeWindow(thunderbird, 1200, 760);
  await setTheme(thunderbird, "light");
  const { addon, arriving: all } = await setUpDemo(thunderbird);
  const arriving = all.filter(({ raw }) => !UNSIGHTLY.test(raw.toString("latin1")));
  const page = await addon.findPage("options.html");
  await deliver(thunderbird, addon, arriving);
  await deliverHousehold(thunderbird, addon);
  await savePlace(thunderbird, page, "home", "#week .total");

  await setTheme(thunderbird, "dark");
  await savePlace(thunderbird, page, "review/moved", "[aria-rowindex='8'] .snippet bdi:not(:empty)");
  await setTheme(thunderbird, "light");
  const confirmed = arriving.slice(0, CONFIRMED_SHARE * arriving.length);
  await confirm(addon, confirmed, "good");
  await confirm(addon, confirmed, "junk");
  await waitFor("the learning to end", async () => (await addon.request("status")).state === "filtering");
  await savePlace(thunderbird, page, "strictness", "#preview strong");
  await saveWhy(thunderbird, addon);
} finally {
  await thunderbird.close();
}
