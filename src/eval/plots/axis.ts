import { extent } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";

export interface Axis {
  label: string;
  log?: boolean;
  /** By default, round numbers that enclose the data. */
  range?: readonly [number, number];
  ticks?: readonly number[];
}

export interface PlacedAxis {
  pixelOf(value: number): number;
  ticks: { pixel: number; text: string }[];
}

const TICK_COUNT = 6;
const TICK_FORMAT = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });

export function canShow(axis: Axis, value: number): boolean {
  return Number.isFinite(value) && (!axis.log || value > 0);
}

export function placeAxis(axis: Axis, values: number[], pixels: [number, number]): PlacedAxis {
  const scale = axis.log ? scaleLog() : scaleLinear();
  const [least = 1, most = least] = extent(values);
  scale.domain(axis.range ?? [least, most]).range(pixels);
  if (!axis.range) scale.nice();
  const isLabelled = scale.tickFormat(TICK_COUNT);
  const ticks = axis.ticks ?? scale.ticks(TICK_COUNT).filter((tick) => isLabelled(tick) !== "");
  return {
    pixelOf: (value) => Math.round(scale(value) * 10) / 10,
    ticks: ticks.map((tick) => ({ pixel: Math.round(scale(tick)), text: TICK_FORMAT.format(tick) })),
  };
}
