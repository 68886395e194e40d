import type { Values } from "../stored/values.ts";
import { DAY_MS, SECOND_MS } from "../time.ts";
import type { Update } from "./state.ts";

const REMEMBERED_MS = 30 * DAY_MS;
const MAX_STAGGER_MS = 20 * SECOND_MS;

/** Whether another program, such as Junkwise on a second computer, has lately sorted this account. */
export function hasOtherSorter({ otherSorterSeenAt }: Values, accountId: string, now: number): boolean {
  return now - (otherSorterSeenAt[accountId] ?? -Infinity) < REMEMBERED_MS;
}

/** Beside another sorter, each waits a random while, so that they rarely move a message at once. */
export function nextMoveAt(values: Values, accountId: string, now: number): number {
  return now + (hasOtherSorter(values, accountId, now) ? Math.floor(Math.random() * MAX_STAGGER_MS) : 0);
}

export function withOtherSorter(accountId: string): Update {
  return ({ otherSorterSeenAt }, now) => ({ otherSorterSeenAt: { ...otherSorterSeenAt, [accountId]: now } });
}
