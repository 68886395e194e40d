import type { ComponentChildren, VNode } from "preact";
import type { Status } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { Card } from "../components/card.tsx";
import { Feedback } from "../components/feedback.tsx";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { shownFirstRun } from "./shown-first-run.ts";
import { TeachingJob } from "./teaching-job.tsx";

export function MailboxLearning({
  status,
  children,
}: {
  status: Status;
  children?: ComponentChildren;
}): VNode {
  const job = shownFirstRun(status.jobs);
  const action = useAction();
  const foundLittle = job?.state === "done" && (!status.learned.ready || status.learned.junk === 0);
  return (
    <Card id="first-run" title={t("firstRunTitle")} hint={t("firstRunHint")}>
      {job && <TeachingJob key={job.id} job={job} />}
      {children}
      {job?.state !== "running" && (
        <div class={foundLittle ? "callout cluster" : ""}>
          {foundLittle && <p class="wide">{t("firstRunLittle")}</p>}
          <button type="button" onClick={() => action.run(() => request("learnFromMailbox"))}>
            {t("firstRunAgain")}
          </button>
        </div>
      )}
      <Feedback action={action} />
    </Card>
  );
}
