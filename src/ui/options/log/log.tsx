import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DecisionRow } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Choice } from "../../components/choice.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import type { RowCommand } from "../../components/mail-list-row.tsx";
import { SearchField } from "../../components/search-field.tsx";
import { search } from "../../shared/search.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { DecisionList } from "../decision-list.tsx";
import { Batches } from "./batches.tsx";

const VERDICT_ORDER = ["junk", "unsure", "good"] as const;

export function Log(): VNode {
  const loading = useAnswer("log");
  const action = useAction();
  const [query, setQuery] = useState("");
  const [verdict, setVerdict] = useState("");
  const rows = useMemo(() => {
    const found = search(loading.value ?? [], query);
    return verdict ? found.filter((row) => row.verdict === verdict) : found;
  }, [loading.value, query, verdict]);

  function commands({ id, canUndo }: DecisionRow): RowCommand[] {
    const undo = (): unknown => action.run(() => request("undoMoves", { ids: [id] }), t("moveUndone"));
    return canUndo ? [{ label: t("undo"), keys: ["U"], run: undo }] : [];
  }

  return (
    <>
      <div class="cluster form-row">
        <SearchField value={query} onInput={setQuery} />
        <Choice
          label={t("logShow")}
          name="verdict"
          value={verdict}
          options={[["", t("logAll")], ...VERDICT_ORDER.map((name) => [name, t(`verdict_${name}`)] as const)]}
          onChange={setVerdict}
        />
      </div>
      <Loaded from={loading}>
        {(all) =>
          rows.length === 0 ? (
            <p class="empty">{t(all.length === 0 ? "logEmpty" : "searchEmpty")}</p>
          ) : (
            <>
              <DecisionList
                key={`${verdict} ${query}`}
                label={t("section_log")}
                rows={rows}
                action={action}
                commands={commands}
              />
              <p class="muted small" aria-live="polite">
                {t("rowsShown", rows.length, all.length)}
              </p>
            </>
          )
        }
      </Loaded>
      <Feedback action={action} />
      <Batches />
    </>
  );
}
