import type { VNode } from "preact";
import type { JobView } from "../../app/protocol.ts";
import { JobProgress } from "./job-progress.tsx";

export function RunningJobs({ jobs }: { jobs: JobView[] }): VNode {
  const running = jobs.filter(({ kind, state }) => state === "running" && kind !== "rebuild");
  return (
    <>
      {running.map((job) => (
        <JobProgress key={job.id} job={job} />
      ))}
    </>
  );
}
