import type { VNode } from "preact";
import { t } from "../shared/text.ts";
import type { BulkAction } from "../shared/use-bulk-action.ts";

export function BulkProgress({ bulk: { progress, cancel } }: { bulk: BulkAction }): VNode | null {
  if (!progress) return null;
  const text = t("jobState_running", progress.done, progress.total);
  return (
    <div class="cluster wide">
      <span>{text}</span>
      <progress aria-label={text} value={progress.done} max={progress.total} />
      <button type="button" onClick={cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}
