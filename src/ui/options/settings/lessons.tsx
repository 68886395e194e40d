import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { request } from "../../../thunderbird/messaging.ts";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { MailList } from "../../components/mail-list.tsx";
import { SearchField } from "../../components/search-field.tsx";
import { VerdictBadge } from "../../components/verdict-badge.tsx";
import { search } from "../../shared/search.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { ForgetRemovedAccounts } from "./removed-accounts.tsx";

export function Lessons(): VNode {
  const loading = useAnswer("lessons");
  const action = useAction();
  const [query, setQuery] = useState("");
  const rows = useMemo(
    () =>
      search(loading.value ?? [], query)
        .toSorted((a, b) => Number(b.misfiled) - Number(a.misfiled))
        .map((lesson) => ({ ...lesson, id: lesson.key })),
    [loading.value, query],
  );
  const forget = (key: string): unknown =>
    action.run(() => request("forgetMessage", { key }), t("forgotten"));

  return (
    <div class="stack">
      <div class="cluster form-row">
        <SearchField label={t("searchLabel")} value={query} onInput={setQuery} />
        <ForgetRemovedAccounts lessons={loading.value ?? []} action={action} />
      </div>
      <Feedback action={action} />
      <Loaded from={loading}>
        {(all) =>
          rows.length === 0 ? (
            <p class="empty">{t(all.length === 0 ? "memoryEmpty" : "searchEmpty")}</p>
          ) : (
            <MailList
              key={query}
              label={t("memoryTitle")}
              rows={rows}
              details={({ label, evidence, misfiled }) => ({
                lead: <VerdictBadge standing={label} />,
                note: misfiled ? t(`misfiled_${label}`) : t(`evidence_${evidence}`),
              })}
              commands={[{ label: t("forget"), keys: ["Delete"], run: ([row]) => row && forget(row.key) }]}
            />
          )
        }
      </Loaded>
    </div>
  );
}
