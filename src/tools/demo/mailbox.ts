import { Addon } from "../driver/addon.ts";
import { createFolder, fillFolder } from "../driver/folders.ts";
import type { FolderRef } from "../driver/gecko.ts";
import { showFolder } from "../driver/mail-window.ts";
import { LOCAL_ACCOUNT } from "../driver/profile.ts";
import { rawOf, type Sample, sampleMail } from "../driver/sample-mail.ts";
import type { Thunderbird } from "../driver/thunderbird.ts";
import { waitFor } from "../driver/wait-for.ts";

export const DEMO_INBOX: FolderRef = { account: LOCAL_ACCOUNT, path: "Inbox" };
const DEMO_JUNK: FolderRef = { account: LOCAL_ACCOUNT, path: "Junk" };

const TAUGHT_COUNT = 500;
const ARRIVING_COUNT = 150;
/** The demo may be shown at work. */
const INDECENT =
  /porn|\bsex|xxx|penis|fuck|\bcum|slut|pussy|\bcock|nude|naked|\brape|incest|viagra|horny|\badult/i;

export interface Demo {
  addon: Addon;
  /** Mail that it has not seen, for `deliver`. */
  arriving: Sample[];
}

/** Fills Local Folders, installs the add-on, and waits until it has learned from the mail that it found. */
export async function setUpDemo(thunderbird: Thunderbird): Promise<Demo> {
  const wanted = TAUGHT_COUNT + ARRIVING_COUNT;
  const mail = sampleMail(2 * wanted).filter(({ raw }) => !INDECENT.test(raw.toString("latin1")));
  const taught = mail.slice(0, TAUGHT_COUNT);
  await fillFolder(
    thunderbird,
    await createFolder(thunderbird, DEMO_INBOX, "Inbox"),
    rawOf(taught, "good"),
    "read",
  );
  await fillFolder(
    thunderbird,
    await createFolder(thunderbird, DEMO_JUNK, "Junk"),
    rawOf(taught, "junk"),
    "read",
  );
  await showFolder(thunderbird, DEMO_INBOX);
  const addon = await new Addon(thunderbird).install();
  await addon.firstRunEnded();
  return { addon, arriving: mail.slice(TAUGHT_COUNT, wanted) };
}

/** Puts new mail into the Inbox and waits until the add-on has dealt with it. */
export async function deliver(thunderbird: Thunderbird, addon: Addon, mail: Sample[]): Promise<void> {
  const sortedCount = async (): Promise<number> =>
    (await addon.request("log")).filter(({ outcome }) => outcome !== "moving").length;
  const expected = (await sortedCount()) + mail.length;
  await fillFolder(thunderbird, DEMO_INBOX, rawOf(mail), "unread");
  await waitFor("the new mail to be sorted", async () => (await sortedCount()) >= expected);
}
