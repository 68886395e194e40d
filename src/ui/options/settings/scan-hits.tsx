import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScanHit } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { BulkProgress } from "../../components/bulk-progress.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { MailList } from "../../components/mail-list.tsx";
import { reasonText } from "../../shared/decision-text.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { useBulkAction } from "../../shared/use-bulk-action.ts";

/** What a scan found. Nothing moves until the user has had the chance to spare some of it. */
export function ScanHits({ jobId }: { jobId: string }): VNode {
  const loading = useAnswer("scanHits", { jobId });
  const action = useAction();
  const bulk = useBulkAction();
  const [sparedIds, setSparedIds] = useState(new Set<string>());

  function toggle({ id }: ScanHit): void {
    const next = new Set(sparedIds);
    if (!next.delete(id)) next.add(id);
    setSparedIds(next);
  }

  return (
    <>
      <Loaded from={loading}>
        {(hits) => {
          if (hits.length === 0) return <p class="empty">{t("scanEmpty")}</p>;
          const ids = hits.map(({ id }) => id).filter((id) => !sparedIds.has(id));
          const isRescue = hits[0]?.verdict === "good";
          return (
            <>
              <MailList
                label={t("scanTitle")}
                rows={hits}
                details={(hit) => ({
                  lead: (
                    <label class="check">
                      <input
                        type="checkbox"
                        tabIndex={-1}
                        checked={!sparedIds.has(hit.id)}
                        onChange={() => toggle(hit)}
                      />
                      {t("scanTick")}
                    </label>
                  ),
                  note: reasonText(hit),
                })}
                commands={[{ keys: ["Space"], run: ([hit]) => hit && toggle(hit) }]}
              />
              <div class="scan-footer cluster">
                <button
                  type="button"
                  class="primary"
                  disabled={ids.length === 0 || action.busy}
                  onClick={() =>
                    action.run(
                      () => bulk.run(ids, (some) => request("moveScanHits", { jobId, ids: some })),
                      t(isRescue ? "scanRescued" : "scanMoved"),
                    )
                  }
                >
                  {t(isRescue ? "scanRescue" : "scanMove", ids.length)}
                </button>
                <BulkProgress bulk={bulk} />
              </div>
            </>
          );
        }}
      </Loaded>
      <Feedback action={action} />
    </>
  );
}
