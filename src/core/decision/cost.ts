/** The slider, λ: how many junk messages the user would put up with to save one good one. */
export const MIN_COST = 1;
export const MAX_COST = 999;
export const DEFAULT_COST = 9;

/** Junk when P(junk) > λ/(1+λ), which is when the odds exceed λ. */
export function junkThresholdLogOdds(falsePositiveCost: number): number {
  return Math.log(falsePositiveCost);
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
