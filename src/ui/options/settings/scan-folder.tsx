import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AccountView, JobView } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { JobProgress } from "../../components/job-progress.tsx";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { FolderChoice } from "./folder-choice.tsx";
import { ScanHits } from "./scan-hits.tsx";

export function ScanFolder({ accounts, jobs }: { accounts: AccountView[]; jobs: JobView[] }): VNode {
  const [folderId, setFolderId] = useState("");
  const action = useAction();
  const job = jobs.findLast(({ kind }) => kind === "scan");
  return (
    <Card id="scan" title={t("scanTitle")} hint={t("scanHint")}>
      <div class="cluster form-row">
        <FolderChoice
          accounts={accounts}
          without={["sent", "unsent"]}
          value={folderId}
          onChange={setFolderId}
        />
        <button
          type="button"
          disabled={!folderId || job?.state === "running"}
          onClick={() => action.run(() => request("scanFolder", { folderId }))}
        >
          {t("scanStart")}
        </button>
      </div>
      <Feedback action={action} />
      {job && <JobProgress job={job} />}
      {job?.state === "done" && <ScanHits key={job.id} jobId={job.id} />}
    </Card>
  );
}
