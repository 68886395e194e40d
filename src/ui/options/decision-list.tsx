import type { VNode } from "preact";
import type { DecisionRow } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { MailList } from "../components/mail-list.tsx";
import type { RowCommand } from "../components/mail-list-row.tsx";
import { VerdictLead } from "../components/verdict-lead.tsx";
import { outcomeText, reasonText } from "../shared/decision-text.ts";
import { t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";

interface Props {
  label: string;
  rows: DecisionRow[];
  action: Action;
  commands(row: DecisionRow): RowCommand[];
  takesFocus?: boolean;
}

function note(row: DecisionRow): string {
  const since = row.userLabel ? t(`marked_${row.userLabel}`) : "";
  return `${since} ${outcomeText(row)} ${reasonText(row)}`.trim();
}

export function DecisionList({ action, commands, ...list }: Props): VNode {
  const open = ({ id }: DecisionRow): RowCommand => ({
    label: t("open"),
    keys: ["Enter"],
    run: () => action.run(() => request("openDecision", { id })),
  });
  return (
    <MailList
      {...list}
      lead={(row) => (
        <VerdictLead verdict={row.verdict} probability={row.obstacle ? undefined : row.probability} />
      )}
      note={note}
      commands={(row) => [...commands(row), open(row)]}
    />
  );
}
