import ttest from "@stdlib/stats-ttest";

export interface Tally {
  wins: number;
  ties: number;
  losses: number;
}

const SIGNIFICANCE = 0.05;

function isLower(losses: number[], rivalLosses: number[]): boolean {
  return ttest(losses, rivalLosses, { alternative: "less", alpha: SIGNIFICANCE }).rejected;
}

/** Each contest is two lists of losses, fold by fold, and is settled by a one-tailed paired t-test at 95%. */
export function winTieLoss(contests: [ours: number[], theirs: number[]][]): Tally {
  const wins = contests.filter(([ours, theirs]) => isLower(ours, theirs)).length;
  const losses = contests.filter(([ours, theirs]) => isLower(theirs, ours)).length;
  return { wins, ties: contests.length - wins - losses, losses };
}

export function formatTally({ wins, ties, losses }: Tally): string {
  return `${wins}-${ties}-${losses}`;
}
