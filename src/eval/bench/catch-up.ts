import type { RawMail } from "../../core/mail/mail.ts";
import { mboxFolder } from "./mbox-folder.ts";
import type { Rig } from "./rig.ts";
import { type Comparison, compareMedians, inTurns, type Timed } from "./rounds.ts";

const INBOX_MESSAGES = { large: 100_000, small: 10_000 };
const ROUNDS = Array.from({ length: 31 });
const HOUR_MS = 3_600_000;

/** A catch-up scan with nothing new, in two Thunderbirds that run side by side. */
export async function measureCatchUp(large: Rig, small: Rig): Promise<Comparison> {
  await Promise.all([prepare(large, INBOX_MESSAGES.large), prepare(small, INBOX_MESSAGES.small)]);
  return compareMedians(await inTurns(ROUNDS, timeCatchUp(large), timeCatchUp(small)));
}

async function prepare(rig: Rig, count: number): Promise<void> {
  const inbox = await mboxFolder(rig.thunderbird, "Inbox", hourlyMail(count));
  await rig.install();
  const watched = (await rig.addon.request("accounts")).flatMap(({ watchedFolderIds }) => watchedFolderIds);
  if (!watched.includes(await rig.folderId(inbox))) throw new Error("The add-on does not watch the Inbox");
}

/** The scan reads no bodies, so these have next to none. */
function* hourlyMail(count: number): Generator<{ raw: RawMail }> {
  for (let number = 0; number < count; number++) {
    const date = new Date(Date.now() - (count - number) * HOUR_MS).toUTCString();
    const headers = `From: sender${number % 500}@example.org\nDate: ${date}\nMessage-ID: <${number}@example.org>`;
    yield { raw: `${headers}\nSubject: Message ${number}\n\nHello` };
  }
}

function timeCatchUp(rig: Rig): Timed<unknown> {
  return async () => (await rig.time("catchUp", [undefined])).elapsedMs;
}
