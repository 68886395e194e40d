import { junkThresholdLogOdds, probabilityOf } from "../../core/decision/cost.ts";
import { decide, type Facts } from "../../core/decision/decide.ts";
import type { Label } from "../../core/lesson.ts";
import { groupBy } from "../lists.ts";
import type { Preview, PreviewCounts } from "../protocol.ts";
import type { JournalEntry } from "../stored/journal-entry.ts";
import { isJudged, userLabelOf } from "../stored/record.ts";
import type { Uses } from "./parts.ts";

const MAX_SAMPLES = 1000;
const MIN_SAMPLES = 50;
const EDGE_LOG_ODDS = 12;
const BIN_LOG_ODDS = 0.5;

interface Sample {
  id: string;
  subject: string;
  author: string;
  facts: Facts;
  /** False for mail that the user had read, starred or moved in, which is never moved. */
  movable: boolean;
  truth: Label | undefined;
}

/** Junk that was merely left where we put it is our own opinion, and proves nothing. */
function truthIn(entry: JournalEntry | undefined): Label | undefined {
  return entry?.lesson.evidence === "leftInJunk" ? undefined : entry?.lesson.label;
}

async function recentSamples({ store, learner }: Uses<"store" | "learner">): Promise<Sample[]> {
  const records = (await store.recentRecords(2 * MAX_SAMPLES))
    .filter(isJudged)
    .filter(({ judgement: { scanned, facts } }) => !scanned && !facts.unjudged && !facts.userLabel)
    .slice(0, MAX_SAMPLES);
  const lessons = await learner.entriesFor(records);
  const entries = new Map<string | undefined, JournalEntry>(lessons.map((entry) => [entry.key, entry]));
  return records.flatMap((record) => {
    const { id, subject, author, judgement, key, at } = record;
    const entry = entries.get(key);
    const wasLearnedFirst = entry !== undefined && entry.at < at;
    const truth = userLabelOf(record) ?? truthIn(entry);
    return wasLearnedFirst
      ? []
      : [{ id, subject, author, facts: judgement.facts, movable: !judgement.isExempt, truth }];
  });
}

function countsOf(samples: readonly Sample[]): PreviewCounts {
  const counts = { junk: 0, good: 0, unconfirmed: 0 };
  for (const { truth } of samples) counts[truth ?? "unconfirmed"]++;
  return counts;
}

function histogramOf(samples: readonly Sample[]): Preview["histogram"] {
  const binCount = (2 * EDGE_LOG_ODDS) / BIN_LOG_ODDS;
  const bins = groupBy(samples, ({ facts }) =>
    Math.max(0, Math.min(binCount - 1, Math.floor((facts.logOdds + EDGE_LOG_ODDS) / BIN_LOG_ODDS))),
  );
  return Array.from({ length: binCount }, (_, bin) => {
    const fromLogOdds = bin * BIN_LOG_ODDS - EDGE_LOG_ODDS;
    return { fromLogOdds, toLogOdds: fromLogOdds + BIN_LOG_ODDS, ...countsOf(bins.get(bin) ?? []) };
  });
}

/** Decides recent mail again with the facts that it was decided on, and only the slider changed. */
export async function preview(
  parts: Uses<"store" | "learner" | "state">,
  falsePositiveCost: number,
  comparedWithCost?: number,
): Promise<Preview> {
  const samples = await recentSamples(parts);
  const moves = (sample: Sample, cost = falsePositiveCost): boolean =>
    sample.movable && decide(sample.facts, cost).verdict === "junk";
  const otherCost = comparedWithCost ?? parts.state.current.settings.falsePositiveCost;
  return {
    total: samples.length,
    enough: samples.filter(({ facts }) => facts.ready).length >= MIN_SAMPLES,
    thresholdLogOdds: junkThresholdLogOdds(falsePositiveCost),
    moved: countsOf(samples.filter((sample) => moves(sample))),
    left: countsOf(samples.filter((sample) => !moves(sample))),
    histogram: histogramOf(samples),
    changes: samples
      .filter((sample) => moves(sample) !== moves(sample, otherCost))
      .map((sample) => {
        const { id, subject, author, facts } = sample;
        return { id, subject, author, probability: probabilityOf(facts.logOdds), wouldMove: moves(sample) };
      }),
  };
}
