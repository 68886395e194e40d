import type { VNode } from "preact";
import type { DecisionRow } from "../../../app/protocol.ts";
import { t } from "../../shared/text.ts";
import { GROUPS, grouped, isWaiting } from "../review/groups.ts";

/** What is under Review. With `leads`, the first group that waits is shown as the next step. */
export function Waiting({ rows, leads }: { rows: DecisionRow[]; leads: boolean }): VNode {
  const groups = grouped(rows);
  const filled = GROUPS.filter((group) => groups[group].length > 0);
  const next = filled.find(isWaiting);
  return (
    <ul class="plain-list stack divided">
      {!next && <li>{t("waitingNothing")}</li>}
      {filled.map((group) => (
        <li key={group} class="cluster">
          <p class={`wide ${isWaiting(group) ? "" : "muted"}`}>
            {t(`waiting_${group}`, groups[group].length)}
          </p>
          <a class={`button ${leads && group === next ? "primary" : ""}`} href={`#review/${group}`}>
            {t("takeALook")}
          </a>
        </li>
      ))}
    </ul>
  );
}
