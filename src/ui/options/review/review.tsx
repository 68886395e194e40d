import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DecisionRow } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { ConfirmButton } from "../../components/confirm-button.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { Offers } from "../../components/offers.tsx";
import { Tabs } from "../../components/tabs.tsx";
import { formatCount } from "../../shared/format.ts";
import { go } from "../../shared/place.ts";
import { t } from "../../shared/text.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { CorrectionBar } from "../decisions/correction-bar.tsx";
import { DecisionList } from "../decisions/decision-list.tsx";
import { useCorrections } from "../decisions/use-corrections.ts";
import type { PageProps } from "../page.ts";
import { CONFIRMED_AS, GROUPS, type Group, grouped, isWaiting } from "./groups.ts";

/** They have a tab only while they have rows. */
const RARE_GROUPS: Group[] = ["unjudged", "rescued"];

function Groups({ all, status, here }: PageProps & { all: DecisionRow[] }): VNode {
  const corrections = useCorrections();
  const groups = grouped(all.filter(({ id }) => !corrections.settledIds.has(id)));
  // Chosen once: if the next group slid in by itself, a key meant for this one would act there.
  const [first] = useState(GROUPS.find((name) => groups[name].length > 0) ?? "suspect");
  const group = GROUPS.find((name) => name === here.part) ?? first;
  const rows = groups[group];
  const label = CONFIRMED_AS[group];

  // Moves that the user has seen and let stand may later count as lessons. Failing to note that does no harm.
  useEffect(() => {
    if (group === "moved") request("reviewOpened").catch(() => {});
  }, [group]);

  return (
    <>
      <Tabs
        section="review"
        parts={GROUPS.filter(
          (name) => !RARE_GROUPS.includes(name) || name === group || groups[name].length > 0,
        )}
        current={group}
        title={(name) => (
          <>
            {t(`group_${name}`)}{" "}
            <span class={`badge ${isWaiting(name) && groups[name].length > 0 ? "unsure" : ""}`}>
              {formatCount(groups[name].length)}
            </span>
          </>
        )}
      />
      {rows.length === 0 ? (
        <p class="empty">{t(`groupEmpty_${group}`)}</p>
      ) : (
        <>
          <DecisionList key={group} label={t(`group_${group}`)} rows={rows} corrections={corrections}>
            {label && (
              <ConfirmButton
                label={t("confirmAll")}
                warning={t(`confirmAll_${label}`, rows.length)}
                onConfirm={() => corrections.label(rows, label)}
              />
            )}
          </DecisionList>
          <p class="muted small">{t("reviewKeys")}</p>
        </>
      )}
      <CorrectionBar corrections={corrections}>
        <Offers offers={status.offers} show={go} />
      </CorrectionBar>
    </>
  );
}

export function Review(page: PageProps): VNode {
  return <Loaded from={useAnswer("review")}>{(all) => <Groups all={all} {...page} />}</Loaded>;
}
