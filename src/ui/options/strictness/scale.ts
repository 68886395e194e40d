import { DEFAULT_COST, MAX_COST, MIN_COST } from "../../../app/settings.ts";

/** The costs with a name. The slider is logarithmic from each to the next, so that it lands on them exactly. */
export const STOPS = [
  { name: "eager", cost: MIN_COST },
  { name: "balanced", cost: DEFAULT_COST },
  { name: "careful", cost: 99 },
  { name: "safest", cost: MAX_COST },
] as const;

export const STEPS_PER_STOP = 12;

/** The cost at each position of the slider. */
export const COSTS: number[] = STOPS.flatMap(({ cost }, index) => {
  const next = STOPS[index + 1];
  if (!next) return [cost];
  return Array.from({ length: STEPS_PER_STOP }, (_, step) =>
    Number((cost * (next.cost / cost) ** (step / STEPS_PER_STOP)).toPrecision(2)),
  );
});

export function positionOf(cost: number): number {
  const distances = COSTS.map((candidate) => Math.abs(Math.log(candidate / cost)));
  return distances.indexOf(Math.min(...distances));
}
