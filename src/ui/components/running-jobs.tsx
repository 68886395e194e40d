import type { VNode } from "preact";
import type { JobView } from "../../app/protocol.ts";
import { JobProgress } from "./job-progress.tsx";

export function RunningJobs({ jobs }: { jobs: JobView[] }): VNode {
  return (
    <>
      {jobs
        .filter(({ state }) => state === "running")
        .map((job) => (
          <JobProgress key={job.id} job={job} />
        ))}
    </>
  );
}
