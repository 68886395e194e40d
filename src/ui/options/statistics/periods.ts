import type { DayCounts } from "../../../app/protocol.ts";

export type Span = "days" | "months";

export const COUNTS = ["judged", "caught", "missed", "rescued"] as const;
const PERIOD_COUNTS: Record<Span, number> = { days: 30, months: 12 };

/** The last 30 days or 12 months, oldest first, quiet ones included. `day` is each period's start. */
export function periodsOf(days: DayCounts[], span: Span, now: Date): DayCounts[] {
  const startOf = (ago: number): number =>
    span === "days"
      ? new Date(now.getFullYear(), now.getMonth(), now.getDate() - ago).getTime()
      : new Date(now.getFullYear(), now.getMonth() - ago).getTime();
  return Array.from({ length: PERIOD_COUNTS[span] }, (_, ago) => {
    const [start, end] = [startOf(ago), startOf(ago - 1)];
    return { day: start, ...totalOf(days.filter(({ day }) => day >= start && day < end)) };
  }).reverse();
}

export function totalOf(days: DayCounts[]): Omit<DayCounts, "day"> {
  const sum = (name: keyof DayCounts): number => days.reduce((total, day) => total + day[name], 0);
  return { judged: sum("judged"), caught: sum("caught"), missed: sum("missed"), rescued: sum("rescued") };
}

/** The share of checked mail that needed no correction. Rounded down, so that one mistake never shows as 100%. */
export function accuracyOf({ judged, missed, rescued }: Omit<DayCounts, "day">): number {
  return Math.floor((1000 * (judged - missed - rescued)) / judged) / 1000;
}
