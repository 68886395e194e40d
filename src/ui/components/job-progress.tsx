import type { VNode } from "preact";
import type { JobView } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { problemText, t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { Feedback } from "./feedback.tsx";

/** `result` says more of a finished job than its counts. */
export function JobProgress({ job, result }: { job: JobView; result?: string }): VNode {
  const action = useAction();
  const { id, kind, state, done, total, skipped, problem } = job;
  const title = t(`job_${kind}`);
  const listing = state === "running" && total === 0;
  return (
    <div class="job stack tight">
      <p class="cluster">
        <span>{result ?? title}</span>
        {!result && (
          <span class="muted">{listing ? t("jobListing") : t(`jobState_${state}`, done, total)}</span>
        )}
      </p>
      {state === "running" && (
        <div class="cluster">
          {listing ? (
            <progress aria-label={title} />
          ) : (
            <progress aria-label={title} value={done} max={total} />
          )}
          <button type="button" onClick={() => action.run(() => request("cancelJob", { id }))}>
            {t("cancel")}
          </button>
        </div>
      )}
      {skipped > 0 && <p class="muted small">{t("jobSkipped", skipped)}</p>}
      {problem && <p class="callout junk">{problemText(problem)}</p>}
      <Feedback action={action} />
    </div>
  );
}
