import type { VNode } from "preact";
import type { JobView } from "../../app/protocol.ts";
import { Feedback } from "../components/feedback.tsx";
import { JobProgress } from "../components/job-progress.tsx";
import { useAction } from "../shared/use-action.ts";
import { useAnswer } from "../shared/use-answer.ts";
import { UndoBatchButton } from "./undo-batch-button.tsx";

/** A job that teaches, with the way to take its lessons back once it has ended. */
export function TeachingJob({ job }: { job: JobView }): VNode {
  const batch = useAnswer("batches").value?.find(({ id }) => id === job.id);
  const action = useAction();
  return (
    <>
      <div class="cluster">
        <div class="wide">
          <JobProgress job={job} />
        </div>
        {batch && job.state !== "running" && <UndoBatchButton batch={batch} action={action} />}
      </div>
      <Feedback action={action} />
    </>
  );
}
