import type { JobView } from "../../app/protocol.ts";

/** The run that is at work, or else the latest. A repeat that waits behind it has no progress to show. */
export function shownFirstRun(jobs: JobView[]): JobView | undefined {
  const runs = jobs.filter(({ kind }) => kind === "firstRun");
  return runs.find(({ state }) => state === "running") ?? runs.at(-1);
}
