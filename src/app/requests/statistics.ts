import { EVIDENCE } from "../../core/lesson.ts";
import { sentIndex } from "../learning/sent-mail.ts";
import { groupBy } from "../lists.ts";
import type { DayCounts, Statistics } from "../protocol.ts";
import { type MessageRecord, outcomeOf, userLabelOf, wasCaught } from "../stored/record.ts";
import { localMidnight } from "../time.ts";
import type { Uses } from "./parts.ts";

/** Good mail that was found in Junk was never Junkwise's to sort. */
function wasSorted({ judgement }: MessageRecord): boolean {
  return judgement !== undefined && !(judgement.scanned && judgement.verdict === "good");
}

/** `junkKeys` are the messages known to be junk, which another device may have shown as well as a click. */
function countDay(day: number, records: MessageRecord[], junkKeys: Set<string | undefined>): DayCounts {
  const counts = { day, judged: records.length, caught: 0, missed: 0, rescued: 0 };
  for (const record of records) {
    if (
      outcomeOf(record) === "undone" ||
      (outcomeOf(record) === "rescued" && record.judgement?.verdict === "junk") ||
      (wasCaught(record) && userLabelOf(record) === "good")
    )
      counts.rescued++;
    else if (wasCaught(record)) counts.caught++;
    else if (userLabelOf(record) === "junk" || junkKeys.has(record.key)) counts.missed++;
  }
  return counts;
}

export async function statistics({ store, state }: Uses<"store" | "state">): Promise<Statistics> {
  const [records, entries, storageBytes] = await Promise.all([
    store.allRecords(),
    store.lessonsAfter(0),
    store.sizeBytes(),
  ]);
  const learnedFrom = Object.fromEntries(
    EVIDENCE.map((evidence) => [evidence, { good: 0, junk: 0 }]),
  ) as Statistics["learnedFrom"];
  for (const { lesson } of entries) learnedFrom[lesson.evidence][lesson.label]++;
  const junkKeys = new Set(entries.filter(({ lesson }) => lesson.label === "junk").map(({ key }) => key));
  const byDay = groupBy(records.filter(wasSorted).reverse(), ({ at }) => localMidnight(at));
  return {
    days: [...byDay].map(([day, ofDay]) => countDay(day, ofDay, junkKeys)),
    learnedFrom,
    correspondents: sentIndex(state.current.sent).addresses.size,
    storageBytes,
  };
}
