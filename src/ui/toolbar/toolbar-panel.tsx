import type { VNode } from "preact";
import { openDashboard, type Section } from "../../thunderbird/pages.ts";
import { Loaded } from "../components/loaded.tsx";
import { Notices } from "../components/notices.tsx";
import { RunningJobs } from "../components/running-jobs.tsx";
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
            <RunningJobs jobs={status.jobs} />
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
