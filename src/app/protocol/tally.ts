import type { Tally } from "./views.ts";

export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (sum, { done, failed, problem }) => ({
      done: sum.done + done,
      failed: sum.failed + failed,
      problem: sum.problem ?? problem,
    }),
    { done: 0, failed: 0 },
  );
}
