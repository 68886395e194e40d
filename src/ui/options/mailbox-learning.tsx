import type { VNode } from "preact";
import type { JobView } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { Card } from "../components/card.tsx";
import { Feedback } from "../components/feedback.tsx";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { TeachingJob } from "./teaching-job.tsx";

export function MailboxLearning({ jobs }: { jobs: JobView[] }): VNode {
  const job = jobs.findLast(({ kind }) => kind === "firstRun");
  const action = useAction();
  return (
    <Card id="first-run" title={t("firstRunTitle")} hint={t("firstRunHint")}>
      {job && <TeachingJob key={job.id} job={job} />}
      {job?.state !== "running" && (
        <div>
          <button type="button" onClick={() => action.run(() => request("learnFromMailbox"))}>
            {t("firstRunAgain")}
          </button>
        </div>
      )}
      <Feedback action={action} />
    </Card>
  );
}
