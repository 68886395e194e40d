import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DecisionRow, Label } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { DecisionList } from "../decision-list.tsx";

export function Review(): VNode {
  const loading = useAnswer("review");
  const action = useAction();
  // A row leaves with the key press, so that the next key is for the next message.
  const [settledIds, setSettledIds] = useState<string[]>([]);
  const [last, setLast] = useState<{ row: DecisionRow; label: Label } | undefined>(undefined);

  useEffect(() => {
    void action.run(() => request("reviewOpened"));
  }, []);

  async function settle(row: DecisionRow, label: Label): Promise<void> {
    setSettledIds((ids) => [...ids, row.id]);
    const worked = await action.run(() => request("labelDecisions", { ids: [row.id], label }));
    if (worked) setLast({ row, label });
    else setSettledIds((ids) => ids.filter((id) => id !== row.id));
  }

  return (
    <>
      <p class="muted">{t("reviewHint")}</p>
      <Loaded from={loading}>
        {(all) => {
          const rows = all.filter(({ id }) => !settledIds.includes(id));
          if (rows.length === 0) return <p class="empty">{t("reviewEmpty")}</p>;
          return (
            <DecisionList
              label={t("section_review")}
              rows={rows}
              action={action}
              takesFocus
              commands={(row) => [
                { label: t("menuJunk"), keys: ["J"], run: () => settle(row, "junk") },
                { label: t("menuNotJunk"), keys: ["N", "Shift+J"], run: () => settle(row, "good") },
              ]}
            />
          );
        }}
      </Loaded>
      <Feedback action={action} />
      <div role="status">
        {last && (
          <p class="callout cluster spread">
            <span class="wide one-line">
              {t(`settled_${last.label}`, isolated(last.row.subject || t("noSubject")))}
            </span>
            <button
              type="button"
              class="link"
              onClick={() => settle(last.row, last.label === "junk" ? "good" : "junk")}
            >
              {t("settleOtherWay")}
            </button>
          </p>
        )}
      </div>
    </>
  );
}
