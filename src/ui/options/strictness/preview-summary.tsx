import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Preview } from "../../../app/protocol.ts";
import { BarChart } from "../../components/bar-chart.tsx";
import type { Bars } from "../../components/bar-chart-options.ts";
import { formatPercent } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";

const TICK_PROBABILITIES = [0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999];

function barsOf({ histogram, thresholdLogOdds }: Preview): Bars {
  return {
    positions: histogram.map((bin) => (bin.fromLogOdds + bin.toLogOdds) / 2),
    series: [
      { name: t("verdict_good"), colour: "good", pattern: "solid", counts: histogram.map((bin) => bin.good) },
      {
        name: t("unconfirmed"),
        colour: "edge",
        pattern: "hollow",
        counts: histogram.map((bin) => bin.unconfirmed),
      },
      {
        name: t("verdict_junk"),
        colour: "junk",
        pattern: "striped",
        counts: histogram.map((bin) => bin.junk),
      },
    ],
    ticks: TICK_PROBABILITIES.map((chance) => [Math.log(chance / (1 - chance)), formatPercent(chance)]),
    axisLabel: t("histogramAxis"),
    compressed: true,
    divider: { position: thresholdLogOdds, before: t("histogramStays"), after: t("histogramMoves") },
  };
}

export function PreviewSummary({ preview }: { preview: Preview }): VNode {
  const { total, enough, moved, left } = preview;
  const [isChartOpen, setChartOpen] = useState(false);
  if (total === 0) return <p class="empty">{t("previewTooLittle")}</p>;
  const movedCount = moved.junk + moved.good + moved.unconfirmed;
  const confirmedCount = total - moved.unconfirmed - left.unconfirmed;
  return (
    <>
      {!enough && <p class="callout unsure">{t("previewTooLittle")}</p>}
      <div aria-live="polite">
        <p>
          <strong>{t("previewSentence", total, movedCount, total - movedCount)}</strong>
        </p>
        <p>
          {confirmedCount > 0
            ? t("previewConfirmed", confirmedCount, moved.junk, moved.good, left.junk)
            : t("previewUnconfirmed")}
        </p>
      </div>
      <details onToggle={(event) => setChartOpen(event.currentTarget.open)}>
        <summary>{t("histogramShow")}</summary>
        {isChartOpen && <BarChart label={t("histogramLabel")} bars={barsOf(preview)} />}
      </details>
    </>
  );
}
