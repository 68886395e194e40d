import { existsSync } from "node:fs";
import { HOUR_MS, SECOND_MS } from "../../app/time.ts";
import type { Label } from "../../core/lesson.ts";
import type { RawMail } from "../../core/mail/mail.ts";
import { BUILT_XPI } from "../../tools/driver/addon.ts";
import { fillFolder } from "../../tools/driver/folders.ts";
import { waitFor } from "../../tools/driver/wait-for.ts";
import type { IndexEntry } from "../corpus-index.ts";
import { InputError } from "../input-error.ts";
import { mboxFolder } from "./mbox-folder.ts";
import { Rig } from "./rig.ts";
import { sampleOf, varied } from "./sample.ts";

const MESSAGES = { good: 30_000, junk: 2000 };
/** Junk keeps coming, since a build may take the first arrivals for old mail. */
const ARRIVAL_EVERY_MS = 5 * SECOND_MS;

export interface FirstRunTimes {
  ms: number;
  /** Of the other build. */
  baselineMs?: number;
}

function dated(raw: RawMail, time: number): { raw: RawMail } {
  return { raw: `Date: ${new Date(time).toUTCString()}\n${raw.replace(/^date:.*\r?\n/im, "")}` };
}

/** One message an hour, up to now. */
function* past(entries: IndexEntry[], label: Label): Generator<{ raw: RawMail }> {
  const ofLabel = entries.filter((entry) => entry.label === label);
  let hoursAgo = MESSAGES[label];
  for (const { raw } of sampleOf(ofLabel, MESSAGES[label]))
    yield dated(raw, Date.now() - hoursAgo-- * HOUR_MS);
}

async function timeToFirstMove(rig: Rig, entries: IndexEntry[], xpi: string): Promise<number> {
  const { thunderbird, addon } = rig;
  const junk = [...past(entries, "junk")];
  const inbox = await mboxFolder(thunderbird, "Inbox", past(entries, "good"));
  const junkFolder = await mboxFolder(thunderbird, "Junk", junk);
  const startMs = performance.now();
  await addon.install(xpi);
  await waitFor("the first run to begin", async () => (await addon.request("status")).jobs.length > 0);
  const inJunk = (): Promise<number> =>
    thunderbird.chrome(({ folderAt }, ref): number => folderAt(ref).getTotalMessages(false), junkFolder);
  let arrivals = 0;
  const hasMoved = async (): Promise<boolean> => {
    if (performance.now() - startMs >= arrivals * ARRIVAL_EVERY_MS) {
      const { raw } = dated(varied(junk.at(-++arrivals)?.raw ?? "", 1), Date.now());
      await fillFolder(thunderbird, inbox, [Buffer.from(raw, "latin1")], "unread");
    }
    return (await inJunk()) > junk.length;
  };
  await waitFor("the first move", hasMoved, HOUR_MS);
  return performance.now() - startMs;
}

/** The time from the install to the first move, while junk arrives. Without JIT. */
export async function measureFirstRun(entries: IndexEntry[], otherXpi?: string): Promise<FirstRunTimes> {
  if (otherXpi && !existsSync(otherXpi)) throw new InputError(`${otherXpi} does not exist`);
  const time = (xpi: string): Promise<number> => Rig.use(false, (rig) => timeToFirstMove(rig, entries, xpi));
  return { ms: await time(BUILT_XPI), baselineMs: otherXpi ? await time(otherXpi) : undefined };
}

export function formatFirstRun({ ms, baselineMs }: FirstRunTimes): string {
  const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
  const against = baselineMs ? `, against ${seconds(baselineMs)}: ratio ${(ms / baselineMs).toFixed(2)}` : "";
  return `Install to first sorted message, ${MESSAGES.good.toLocaleString("en")} in the Inbox: ${seconds(ms)}${against}`;
}
