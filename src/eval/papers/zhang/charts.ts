import { type LineChart, lineChartsSvg } from "../../plots/line-chart.ts";
import { RANKINGS } from "../feature-ranking.ts";
import { type Choice, type CorpusResults, curve, tcr } from "./experiment.ts";
import { PARTS } from "./features.ts";
import { LEARNERS } from "./grid.ts";
import type { Cost } from "./thresholds.ts";

const SIZE_RANGE = [50, 10_000] as const;

function tcrChart(corpus: CorpusResults, topic: string, cost: Cost, lines: [string, Choice][]): LineChart {
  const series = lines.map(([name, choice]) => ({
    name,
    points: curve(corpus, { ...choice, cost }).map((result) => [result.size, tcr(result)] as const),
  }));
  return {
    title: `${corpus.name}: ${topic}, λ = ${cost}`,
    x: {
      label: "Features",
      log: true,
      range: SIZE_RANGE,
      ticks: [50, 100, 200, 500, 1000, 2000, 5000, 10_000],
    },
    y: { label: `TCR${cost}`, log: cost === 999 },
    series: [...series, { name: "No filter", guide: true, points: SIZE_RANGE.map((size) => [size, 1]) }],
  };
}

export function chartsSvg(corpus: CorpusResults): string {
  const costs = [9, 999] as const;
  const partCosts = curve(corpus, { part: "header" }).length > 0 ? costs : [];
  return lineChartsSvg(
    ...costs.map((cost) =>
      tcrChart(
        corpus,
        "learners",
        cost,
        LEARNERS.map((learner) => [learner, { learner }]),
      ),
    ),
    ...(["Maximum entropy", "Naive Bayes"] as const).map((learner) =>
      tcrChart(
        corpus,
        learner,
        9,
        RANKINGS.map((ranking) => [ranking, { learner, ranking }]),
      ),
    ),
    ...partCosts.map((cost) =>
      tcrChart(
        corpus,
        "SVM",
        cost,
        PARTS.map((part) => [part, { learner: "SVM", part }]),
      ),
    ),
  );
}
