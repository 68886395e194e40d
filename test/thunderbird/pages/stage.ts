import { afterEach, beforeAll } from "vitest";
import { Mailbox } from "../support/mailbox.ts";
import { Rig } from "../support/rig.ts";
import { HISTORY } from "../support/taught.ts";
import { withJunk } from "./screen.ts";

/** The add-on, having learned from an IMAP mailbox, with nothing to review. Each test ends with only the mail tab open. */
export function taughtStage(): { rig: Rig; mailbox: Mailbox } {
  const rig = new Rig();
  const mailbox = new Mailbox(rig, "alice");
  beforeAll(async () => {
    await mailbox.stock(HISTORY);
    await mailbox.connect();
    await rig.install();
    const ids = (await rig.addon.request("review")).map(({ id }) => id);
    await rig.addon.request("dismissDecisions", { ids });
  });
  afterEach(() =>
    rig.thunderbird.chrome(({ window }) => {
      for (const panel of window.document.querySelectorAll("panel")) panel.hidePopup();
      window.document.getElementById("tabmail").closeOtherTabs(0);
    }),
  );
  return { rig, mailbox };
}

/** What the button on the displayed message says. */
export async function buttonLabel({ thunderbird }: Rig): Promise<string> {
  const label = await thunderbird.chrome(({ window }) => {
    const { currentAboutMessage } = window.document.getElementById("tabmail");
    return currentAboutMessage?.document.querySelector("[id$=messageDisplayAction-toolbarbutton]")?.label;
  });
  return withJunk(label ?? "");
}
