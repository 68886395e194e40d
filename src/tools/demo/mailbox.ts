import type { DecisionRow } from "../../app/protocol.ts";
import { addContact } from "../driver/accounts.ts";
import { Addon } from "../driver/addon.ts";
import { createFolder, fillFolder } from "../driver/folders.ts";
import type { FolderRef } from "../driver/gecko.ts";
import { showFolder } from "../driver/mail-window.ts";
import { LOCAL_ACCOUNT, type Prefs } from "../driver/profile.ts";
import { rawOf, type Sample, sampleMail } from "../driver/sample-mail.ts";
import type { Thunderbird } from "../driver/thunderbird.ts";
import { waitFor } from "../driver/wait-for.ts";
import * as household from "./household.ts";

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

export const DEMO_PREFS: Prefs = {
  ...household.HOUSEHOLD_PREFS,
  // Unthreaded, so that every new message shows at the top.
  "mailnews.default_view_flags": 0,
};

async function setUpHousehold(thunderbird: Thunderbird): Promise<void> {
  const { HOUSEHOLD_INBOX, HOUSEHOLD_JUNK, READ_MAIL, UNOPENED_MAIL, CLIENT, delivered } = household;
  await createFolder(thunderbird, HOUSEHOLD_INBOX, "Inbox");
  await createFolder(thunderbird, HOUSEHOLD_JUNK, "Junk");
  await fillFolder(thunderbird, HOUSEHOLD_INBOX, READ_MAIL.map(delivered), "read");
  await fillFolder(thunderbird, HOUSEHOLD_INBOX, UNOPENED_MAIL.map(delivered), "unread");
  await addContact(thunderbird, CLIENT.address, { name: CLIENT.name });
}

/** Fills both accounts, installs the add-on, and waits until it has learned from the mail that it found. */
export async function setUpDemo(thunderbird: Thunderbird): Promise<Demo> {
  await setUpHousehold(thunderbird);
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
  await addon.request("catchUp");
  return { addon, arriving: mail.slice(TAUGHT_COUNT, wanted) };
}

/** Puts new mail into the Inbox and waits until the add-on has dealt with it. */
export async function deliver(
  thunderbird: Thunderbird,
  addon: Addon,
  mail: Sample[],
): Promise<DecisionRow[]> {
  const since = Date.now();
  await fillFolder(thunderbird, DEMO_INBOX, rawOf(mail), "unread");
  return waitFor("the new mail to be sorted", async () => {
    const rows = (await addon.request("log")).filter(({ at }) => at >= since);
    return rows.length >= mail.length && rows.every(({ outcome }) => outcome !== "moving") && rows;
  });
}

/** Delivers the present-day mail, and waits for the rescue. */
export async function deliverHousehold(thunderbird: Thunderbird, addon: Addon): Promise<void> {
  const { HOUSEHOLD_INBOX, HOUSEHOLD_JUNK, IMPOSTOR, NEWSLETTER, PHISHING, RESCUED, ENQUIRY, delivered } =
    household;
  await fillFolder(thunderbird, HOUSEHOLD_INBOX, [NEWSLETTER, PHISHING, IMPOSTOR].map(delivered), "unread");
  await fillFolder(thunderbird, HOUSEHOLD_JUNK, [RESCUED, ENQUIRY].map(delivered), "unread");
  await waitFor("the rescue", async () =>
    (await addon.request("log")).some(({ outcome }) => outcome === "rescued"),
  );
}

/** Thunderbird's number for a present-day message, wherever it lies. */
export function numberOf(addon: Addon, { subject }: household.Draft): Promise<number> {
  return waitFor(subject, () =>
    addon.evaluate(async (subject: string) => {
      const { messages } = (await messenger.messages.query({ subject })) as messenger.messages.MessageList;
      return messages[0]?.id;
    }, subject),
  );
}
