import { bin, mean, range } from "d3-array";
import { MAX_COST, MIN_COST, probabilityOf } from "../../core/decision/cost.ts";
import { measure } from "../metrics.ts";
import { type LineChart, lineChartsSvg, type Series } from "../plots/line-chart.ts";
import type { Judged } from "../replay.ts";
import { atCost, percentCaught } from "./runs.ts";

export type Runs = Record<string, readonly Judged[]>;

const SLIDER_STOPS = [1, 2, 4, 9, 20, 45, 99, 300, 999];
const BIN_EDGES_LOG_ODDS = range(-6, 8, 1.5);
const MIN_BIN_SIZE = 20;
const WINDOW_MESSAGES = 50;

function seriesOf(runs: Runs, points: (outcomes: readonly Judged[]) => Series["points"]): Series[] {
  return Object.entries(runs).map(([name, outcomes]) => ({ name, points: points(outcomes), dots: true }));
}

/** Half a message is added to each class, so that a bin without errors still has finite odds. */
function reliability(outcomes: readonly Judged[]): Series["points"] {
  return bin<Judged, number>()
    .value(({ logOdds }) => logOdds)
    .thresholds(BIN_EDGES_LOG_ODDS)(outcomes.filter(({ ready }) => ready))
    .filter((messages) => messages.length >= MIN_BIN_SIZE)
    .map((messages) => {
      const claimed = mean(messages, ({ logOdds }) => probabilityOf(logOdds)) ?? 0;
      const junk = messages.filter(({ label }) => label === "junk").length;
      return [claimed / (1 - claimed), (junk + 0.5) / (messages.length - junk + 0.5)];
    });
}

export function reliabilitySvg(runs: Runs): string {
  const odds = { log: true, range: [1e-3, 1e4] as [number, number] };
  const diagonal: Series = {
    name: "Exactly as claimed",
    points: odds.range.map((end) => [end, end]),
    guide: true,
  };
  return lineChartsSvg({
    title: "Reliability of the odds",
    x: { label: "Odds of junk that the model gave", ...odds },
    y: { label: "Junk per good message found", ...odds },
    series: [...seriesOf(runs, reliability), diagonal],
  });
}

export function sliderSvg(runs: Runs): string {
  const chart = (title: string, percent: (outcomes: Judged[], cost: number) => number): LineChart => ({
    title,
    x: { label: "Slider (cost)", log: true, range: [MIN_COST, MAX_COST], ticks: [1, 9, 99, 999] },
    y: { label: "%" },
    series: seriesOf(runs, (outcomes) =>
      SLIDER_STOPS.map((cost) => [cost, percent(atCost(outcomes, cost), cost)]),
    ),
  });
  return lineChartsSvg(
    chart("Junk caught", percentCaught),
    chart("Good mail moved", (outcomes, cost) => {
      const { falsePositives, good } = measure(outcomes, cost);
      return (100 * falsePositives) / good;
    }),
  );
}

/** Each run is streams of `streamLength` messages, one after another. */
export function learningSvg(runs: Runs, streamLength: number): string {
  return lineChartsSvg({
    title: "Junk caught by a new filter",
    x: { label: "Messages seen" },
    y: { label: `% of the last ${WINDOW_MESSAGES} messages' junk`, range: [0, 100] },
    series: seriesOf(runs, (outcomes) =>
      range(0, streamLength, WINDOW_MESSAGES).map((start) => {
        const isInWindow = (index: number): boolean => index >= start && index < start + WINDOW_MESSAGES;
        return [
          start + WINDOW_MESSAGES,
          percentCaught(outcomes.filter((_, index) => isInWindow(index % streamLength))),
        ];
      }),
    ),
  });
}
