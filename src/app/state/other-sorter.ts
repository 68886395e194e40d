import type { Values } from "../stored/values.ts";
import { DAY_MS } from "../time.ts";
import type { Update } from "./state.ts";

const REMEMBERED_MS = 30 * DAY_MS;

/** Whether another program, such as Junkwise on a second computer, has lately sorted this account. */
export function hasOtherSorter({ otherSorterSeenAt }: Values, accountId: string, now: number): boolean {
  return now - (otherSorterSeenAt[accountId] ?? -Infinity) < REMEMBERED_MS;
}

export function withOtherSorter(accountId: string): Update {
  return ({ otherSorterSeenAt }, now) => ({ otherSorterSeenAt: { ...otherSorterSeenAt, [accountId]: now } });
}
