import type { VNode } from "preact";
import type { Label, MessageReport, Rule, Tally } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { isolated } from "../shared/mail-text.ts";
import { t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";

interface Props {
  messageId: number;
  report: MessageReport;
  action: Action;
}

type Command = [label: string, doneText: string, work: () => Promise<Tally>];

/** Each confirmation names its message or sender, since by then the next message may be on display. */
export function MessageCommands({ messageId, report: { subject, author, address }, action }: Props): VNode {
  const messageIds = [messageId];
  const name = t("messageFrom", isolated(subject || t("noSubject")), isolated(author));
  const labelling = (title: string, label: Label): Command => [
    title,
    t(`settled_${label}`, name),
    () => request("labelMessages", { messageIds, label }),
  ];
  const ruling = (action: Rule["action"]): Command => [
    t(`ruleAction_${action}`),
    t(`ruleMade_${action}`, isolated(address)),
    () => request("addRulesFor", { messageIds, field: "address", action }),
  ];
  const commands = [
    labelling(t("menuJunk"), "junk"),
    labelling(t("menuNotJunk"), "good"),
    ruling("allow"),
    ruling("block"),
  ];
  return (
    <div class="commands cluster">
      {commands.map(([label, doneText, work]) => (
        <button key={label} type="button" onClick={() => action.run(work, doneText)}>
          {label}
        </button>
      ))}
    </div>
  );
}
