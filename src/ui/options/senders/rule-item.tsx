import type { VNode } from "preact";
import type { Rule } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { MailText } from "../../components/mail-text.tsx";
import { formatTime } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { useSetting } from "../../shared/use-setting.ts";

export function RuleItem({ rule }: { rule: Rule }): VNode {
  const { id, field, pattern, contradictedAt } = rule;
  const { value, save, action } = useSetting(rule.enabled, (enabled) =>
    request("setRuleEnabled", { id, enabled }),
  );
  return (
    <li class="rule stack tight">
      <div class="cluster">
        <div class="wide">
          <Checkbox checked={value} onChange={save}>
            <span>
              {t(`ruleAction_${rule.action}`)} · {t(`ruleField_${field}`)} ·{" "}
              <strong>
                <MailText text={pattern} />
              </strong>
            </span>
          </Checkbox>
        </div>
        <button type="button" onClick={() => action.run(() => request("removeRule", { id }))}>
          {t("ruleRemove")}
        </button>
      </div>
      {!value && contradictedAt && (
        <p class="callout unsure small">{t("ruleContradicted", formatTime(contradictedAt))}</p>
      )}
      <Feedback action={action} />
    </li>
  );
}
