import { greatest } from "d3-array";
import { formatPercent, formatRatio } from "../../metrics.ts";
import { RANKING_PAIRS } from "../feature-ranking.ts";
import { f1, junkPrecision, junkRecall, weightedAccuracy } from "../measures.ts";
import { titledTable } from "../report.ts";
import { type Choice, type CorpusResults, curve, type Result, tcr } from "./experiment.ts";
import { CLAIMS } from "./findings.ts";
import { LEARNERS } from "./grid.ts";
import { COSTS } from "./thresholds.ts";
import { compare, formatTally } from "./win-tie-loss.ts";

/** Fixed beforehand, so that the tables do not pick each learner's luckiest size. */
export const TABLE_SIZE = 5000;

const MEASURES = {
  Precision: ({ errors }: Result): number => junkPrecision(errors),
  Recall: ({ errors }: Result): number => junkRecall(errors),
  F1: ({ errors }: Result): number => f1(errors),
  "Weighted accuracy": ({ errors, cost }: Result): number => weightedAccuracy(errors, cost),
};

function measuresRow(corpus: CorpusResults, name: string, choice: Choice): string[][] {
  const atTableSize = { ...choice, size: TABLE_SIZE };
  return curve(corpus, atTableSize).map((result) => [
    name,
    ...Object.values(MEASURES).map((measure) => formatPercent(measure(result))),
    ...COSTS.flatMap((cost) =>
      curve(corpus, { ...atTableSize, cost })
        .map(tcr)
        .map(formatRatio),
    ),
    ...(["IG", "CHI"] as const).map((ranking) => {
      const peak = greatest(curve(corpus, { ...choice, ranking }), tcr);
      return peak ? `${formatRatio(tcr(peak))} at ${peak.size}` : "";
    }),
  ]);
}

export function measuresTable(corpus: CorpusResults): string {
  const rows = LEARNERS.flatMap((learner) => [
    ...measuresRow(corpus, learner, { learner }),
    ...measuresRow(corpus, "… published thresholds", { learner, thresholds: "published" }),
    ...measuresRow(corpus, "… header alone", { learner, part: "header" }),
    ...measuresRow(corpus, "… body alone", { learner, part: "body" }),
  ]);
  return titledTable(
    `${corpus.name}: ${TABLE_SIZE} features by IG, λ = 9 unless said`,
    [
      "Learner",
      ...Object.keys(MEASURES),
      ...COSTS.map((cost) => `TCR${cost}`),
      "Peak TCR9, IG",
      "Peak TCR9, CHI",
    ],
    rows,
  );
}

export function learnersTable(corpus: CorpusResults): string {
  const rows = LEARNERS.map((learner) => [
    learner,
    ...LEARNERS.map((rival) =>
      rival === learner ? "" : formatTally(compare(corpus, [[{ learner }, { learner: rival }]])),
    ),
  ]);
  return titledTable(
    `${corpus.name}: wins-ties-losses of row against column, IG, λ = 9`,
    ["", ...LEARNERS],
    rows,
  );
}

export function rankingsTable(corpus: CorpusResults): string {
  const rows = LEARNERS.map((learner) => [
    learner,
    ...RANKING_PAIRS.map(({ ranking, other }) =>
      formatTally(
        compare(corpus, [
          [
            { learner, ranking },
            { learner, ranking: other },
          ],
        ]),
      ),
    ),
  ]);
  const head = ["", ...RANKING_PAIRS.map(({ ranking, other }) => `${ranking} against ${other}`)];
  return titledTable(`${corpus.name}: wins-ties-losses of the rankings, λ = 9`, head, rows);
}

export function findingsTable(corpora: CorpusResults[]): string {
  const rows = CLAIMS.map(({ text, check }) => [
    text,
    ...corpora
      .map(check)
      .map((verdict) => (verdict ? `${verdict.holds ? "yes" : "**no**"}: ${verdict.figure}` : "")),
  ]);
  const title = "The findings (the strong learners are maximum entropy, the SVM and boosting)";
  return titledTable(title, ["Claim", ...corpora.map(({ name }) => name)], rows);
}

/** Every measure of every setting. */
export function resultsTsv({ results }: CorpusResults): string {
  const settings = ["part", "ranking", "learner", "size", "cost", "thresholds"] as const;
  const head = [...settings, "False positives", "Misses", ...Object.keys(MEASURES), "TCR"];
  const rows = results.map((result) => [
    ...settings.map((name) => result[name]),
    result.errors.falsePositives,
    result.errors.misses,
    ...[...Object.values(MEASURES), tcr].map((measure) => measure(result).toFixed(5)),
  ]);
  return [head, ...rows].map((row) => `${row.join("\t")}\n`).join("");
}
