import { DEFAULT_COST } from "../../core/decision/cost.ts";
import { Filter, type FilterAssets } from "../../core/filter.ts";
import { LABELS, type Label } from "../../core/lesson.ts";
import type { SourcedMail } from "../corpora.ts";
import { seededRandom } from "../random.ts";
import { type Judged, judge, type LabelledMail } from "../replay.ts";
import { taughtFilter } from "./runs.ts";

const PER_CLASS = 200;
const TESTED = 150;
const STEP = 250;
const LATER_MS = 60 * 24 * 3600 * 1000;
/** The share of each class that lies in the other's folder. */
const MISFILED: Record<Label, number> = { good: 0.04, junk: 0.1 };
const WRONG_CLICKS = 5;

/** The add-on is installed at some point of a mailbox's life. */
export interface Installation {
  /** The newest mail of each class. */
  past: LabelledMail[];
  next: LabelledMail[];
  /** What arrives two months on; empty where the mailbox ends before that. */
  later: LabelledMail[];
}

export interface FirstRuns {
  count: number;
  next: Judged[];
  later: Judged[];
  /** `next`, after a first run on misfiled mail. */
  dirty: Judged[];
  /** For each wrong Not Junk, the verdicts on other senders' junk before it and after it. */
  clicks: { before: Judged[]; after: Judged[] }[];
}

export function installationsOf(messages: readonly SourcedMail[]): Installation[] {
  const installations: Installation[] = [];
  for (let now = STEP; now + TESTED <= messages.length; now += STEP) {
    const before = messages.slice(0, now);
    const newest = new Set(
      LABELS.flatMap((wanted) => before.filter(({ label }) => label === wanted).slice(-PER_CLASS)),
    );
    if (newest.size < 2 * PER_CLASS) continue;
    const [next, rest] = [messages.slice(now, now + TESTED), messages.slice(now)];
    // Single dates can be wrong, so a point in the stream is dated by the middle of those around it.
    const dateAt = (start: number): number =>
      rest
        .slice(start, start + 9)
        .map(({ time }) => time)
        .sort((a, b) => a - b)[4] ?? 0;
    const laterAt = rest.findIndex((_, start) => dateAt(start) > dateAt(0) + LATER_MS);
    const later = laterAt < 0 ? [] : rest.slice(laterAt, laterAt + TESTED);
    installations.push({ past: before.filter((message) => newest.has(message)), next, later });
  }
  return installations;
}

function misfile(messages: readonly LabelledMail[], random: () => number): LabelledMail[] {
  return messages.map(({ label, mail }) => ({
    mail,
    label: random() < MISFILED[label] ? (label === "good" ? "junk" : "good") : label,
  }));
}

function judgeAll(filter: Filter, messages: readonly LabelledMail[]): Judged[] {
  return messages.map((message) => judge(filter, message, DEFAULT_COST));
}

/** Each click is on one of the first junk messages that were moved, and is made on a fresh copy of the filter. */
function wrongClicks(
  assets: FilterAssets,
  filter: Filter,
  next: readonly LabelledMail[],
): FirstRuns["clicks"] {
  const junk = next.filter(({ label }) => label === "junk");
  const moved = junk.filter((message) => judge(filter, message, DEFAULT_COST).verdict === "junk");
  const snapshot = filter.snapshot();
  return moved.slice(0, WRONG_CLICKS).map(({ mail }) => {
    const others = junk.filter((other) => other.mail.from.address !== mail.from.address);
    const misled = Filter.restore(assets, snapshot);
    misled.learn(mail, { label: "good", evidence: "click" });
    return { before: judgeAll(filter, others), after: judgeAll(misled, others) };
  });
}

/** Each installation learns the past in one go, and nothing afterwards. */
export async function firstRuns(
  assets: FilterAssets,
  installations: Iterable<Installation>,
): Promise<FirstRuns> {
  const runs: FirstRuns = { count: 0, next: [], later: [], dirty: [], clicks: [] };
  const random = seededRandom(1);
  for (const { past, next, later } of installations) {
    const filter = await taughtFilter(assets, past);
    runs.count++;
    runs.next.push(...judgeAll(filter, next));
    runs.later.push(...judgeAll(filter, later));
    runs.clicks.push(...wrongClicks(assets, filter, next));
    runs.dirty.push(...judgeAll(await taughtFilter(assets, misfile(past, random)), next));
  }
  return runs;
}
