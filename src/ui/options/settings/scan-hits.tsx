import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScanHit } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { MailList } from "../../components/mail-list.tsx";
import { reasonText } from "../../shared/decision-text.ts";
import { formatProbability } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";

/** What a scan found. Nothing moves until the user has had the chance to spare some of it. */
export function ScanHits({ jobId }: { jobId: string }): VNode {
  const loading = useAnswer("scanHits", { jobId });
  const action = useAction();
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
          return (
            <>
              <MailList
                label={t("scanTitle")}
                rows={hits}
                lead={(hit) => (
                  <label class="check">
                    <input
                      type="checkbox"
                      tabIndex={-1}
                      checked={!sparedIds.has(hit.id)}
                      onChange={() => toggle(hit)}
                    />
                    {t("scanTick")}
                  </label>
                )}
                note={(hit) =>
                  `${t("chanceOfJunk", formatProbability(hit.probability))} · ${reasonText({ ...hit, verdict: "junk" })}`
                }
                commands={(hit) => [{ keys: ["Space"], run: () => toggle(hit) }]}
              />
              <div>
                <button
                  type="button"
                  class="primary"
                  disabled={ids.length === 0 || action.busy}
                  onClick={() => action.run(() => request("moveScanHits", { jobId, ids }), t("scanMoved"))}
                >
                  {t("scanMove", ids.length)}
                </button>
              </div>
            </>
          );
        }}
      </Loaded>
      <Feedback action={action} />
    </>
  );
}
