import { max } from "d3-array";
import { type LineChart, lineChartsSvg } from "../../plots/line-chart.ts";
import { type Errors, goodRecall, junkRecall, weightedAccuracy } from "../measures.ts";
import { fileStem, type Report, titledTable } from "../report.ts";
import {
  type AdaptiveCorpus,
  type Row,
  runAdaptiveExperiment,
  type Source,
  type Sweep,
} from "./experiment.ts";
import { PUBLISHED_ON_GENSPAM } from "./published.ts";

const LEAST_GOOD_RECALL = 0.995;

function tableRow({ trainedOn, classifier, unbiased, roc }: Row, published?: number[]): string[] {
  const cautious = roc.filter((errors) => goodRecall(errors) >= LEAST_GOOD_RECALL);
  const figures = [
    goodRecall(unbiased),
    junkRecall(unbiased),
    weightedAccuracy(unbiased, 1),
    max(cautious, junkRecall),
  ];
  const cells = figures.map((figure, column) => {
    const ours = figure?.toFixed(4) ?? "not reached";
    return published ? `${ours} (${published[column]?.toFixed(4)})` : ours;
  });
  return [trainedOn, classifier, ...cells];
}

/** The plot shows only the corner of the curve where a filter is usable. */
function isNearCorner(errors: Errors): boolean {
  return goodRecall(errors) > 0.93 && junkRecall(errors) > 0.3;
}

function rocChart(title: string, rows: Row[], source: Source): LineChart {
  return {
    title,
    x: { label: "Good mail lost, %", range: [0, 5] },
    y: { label: "Junk caught, %", range: [50, 100] },
    series: rows
      .filter(({ trainedOn }) => trainedOn === source)
      .map(({ classifier, roc }) => ({
        name: classifier,
        points: roc
          .filter(isNearCorner)
          .map((errors) => [100 * (1 - goodRecall(errors)), 100 * junkRecall(errors)]),
      })),
  };
}

function sweepChart(title: string, sweeps: Sweep[]): LineChart {
  return {
    title,
    x: { label: "Weight of the dynamic branch" },
    y: { label: "Accuracy, %" },
    series: sweeps.map(({ order, points }) => ({
      name: `ILM ${order}`,
      dots: true,
      points: points.map(({ dynamicWeight, errors }) => [dynamicWeight, 100 * weightedAccuracy(errors, 1)]),
    })),
  };
}

export function adaptiveReport(corpus: AdaptiveCorpus): Report {
  const { name, remark, training, adaptation, test } = corpus;
  const { rows, sweeps, trials } = runAdaptiveExperiment(corpus);
  const published = name === "GenSpam" ? PUBLISHED_ON_GENSPAM : undefined;
  const table = titledTable(
    `The ILM and its baselines on ${name}${published ? " (published figures in brackets)" : ""}`,
    [
      "Trained on",
      "Classifier",
      "Good recall",
      "Junk recall",
      "Accuracy",
      `Junk recall at good recall ≥ ${LEAST_GOOD_RECALL}`,
    ],
    rows.map((row) => tableRow(row, published?.[row.trainedOn][row.classifier])),
  );
  const discounts = titledTable(
    `Readings of confidence discounting on ${name}'s adaptation set`,
    ["Share of a count kept", "ILM", "Held-back accuracy", "Test accuracy"],
    trials.map(({ discount, order, heldBackAccuracy, testAccuracy }) => [
      discount,
      order,
      heldBackAccuracy.toFixed(4),
      testAccuracy.toFixed(4),
    ]),
  );
  const weights = sweeps.map(
    ({ order, subjectWeights }) =>
      `${order} ${subjectWeights.static.toFixed(2)} static, ${subjectWeights.dynamic.toFixed(2)} dynamic`,
  );
  const sizes = `${training.length} training, ${adaptation.length} adaptation and ${test.length} test messages.`;
  const plot = lineChartsSvg(
    rocChart(`${name}: adaptation set alone`, rows, "Adaptation"),
    rocChart(`${name}: training set alone`, rows, "Training"),
    rocChart(`${name}: both sets`, rows, "Both"),
    sweepChart(`${name}: static against dynamic`, sweeps),
  );
  return {
    blocks: [
      table,
      `${sizes} ${remark}\nHill-climbed weight of the subject: ${weights.join("; ")}.`,
      discounts,
    ],
    files: { [`${fileStem(name)}-ilm.svg`]: plot },
  };
}
