import type { VNode } from "preact";
import { openDashboard, type Section } from "../../thunderbird/pages.ts";
import { JobProgress } from "../components/job-progress.tsx";
import { Loaded } from "../components/loaded.tsx";
import { Notices } from "../components/notices.tsx";
import { StatusSummary } from "../components/status-summary.tsx";
import { t } from "../shared/text.ts";
import { useAnswer } from "../shared/use-answer.ts";

async function show(section: Section): Promise<void> {
  await openDashboard(section);
  window.close();
}

export function ToolbarPanel(): VNode {
  const loading = useAnswer("status");
  const unsureCount = loading.value?.unsureCount ?? 0;
  return (
    <main class="stack">
      <h1 class="unseen">Junkwise</h1>
      <Loaded from={loading}>
        {(status) => (
          <>
            <StatusSummary status={status} />
            <Notices notices={status.notices} show={show} />
            {status.jobs.map((job) => job.state === "running" && <JobProgress key={job.id} job={job} />)}
          </>
        )}
      </Loaded>
      <div class="cluster">
        <button type="button" class={unsureCount > 0 ? "primary" : ""} onClick={() => show("review")}>
          {unsureCount > 0 ? t("reviewUnsure", unsureCount) : t("section_review")}
        </button>
        <button type="button" onClick={() => show("strictness")}>
          {t("openDashboard")}
        </button>
      </div>
    </main>
  );
}
