import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AccountView, JobView } from "../../../app/protocol.ts";
import { LABELS } from "../../../core/lesson.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { TeachingJob } from "../teaching-job.tsx";
import { FolderChoice } from "./folder-choice.tsx";

export function TeachFolder({ accounts, jobs }: { accounts: AccountView[]; jobs: JobView[] }): VNode {
  const [folderId, setFolderId] = useState("");
  const action = useAction();
  const shownJobs = jobs
    .filter(({ kind }) => kind === "teach")
    .filter(({ state }, index, all) => state === "running" || index === all.length - 1);
  return (
    <Card id="teach" title={t("teachTitle")} hint={t("teachHint")}>
      <div class="cluster form-row">
        <FolderChoice accounts={accounts} without={["unsent"]} value={folderId} onChange={setFolderId} />
        {LABELS.map((label) => (
          <button
            key={label}
            type="button"
            disabled={!folderId}
            onClick={() => action.run(() => request("teachFolder", { folderId, label }))}
          >
            {t(`teachAs_${label}`)}
          </button>
        ))}
      </div>
      <Feedback action={action} />
      {shownJobs.map((job) => (
        <TeachingJob key={job.id} job={job} />
      ))}
    </Card>
  );
}
