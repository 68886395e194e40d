import type { Label } from "../lesson.ts";

/**
 * What became of an arrival that the user has had time for. `good` is any dealing with it but junking, and
 * `ignored` is none.
 */
export type Fate = Label | "ignored";

/** How many of the latest arrivals count. */
const FLOOD_WINDOW = 100;
export const MIN_FLOOD_JUNK = 20;
/** Ignored mail may be good mail that the user has no need to open, so junk must clearly outnumber it. */
const MIN_FLOOD_SHARE = 0.6;

/**
 * A mailbox that gets hardly any good mail would wait for ever to learn enough of it. Where most arrivals were
 * junked, these are the odds that the next one is junk too; elsewhere there are none. The oldest fate is first.
 */
export function floodOdds(fates: readonly Fate[]): number | undefined {
  const latest = fates.slice(-FLOOD_WINDOW);
  const junk = latest.filter((fate) => fate === "junk").length;
  const good = latest.filter((fate) => fate === "good").length;
  return junk >= MIN_FLOOD_JUNK && junk > MIN_FLOOD_SHARE * latest.length ? junk / (good + 1) : undefined;
}
