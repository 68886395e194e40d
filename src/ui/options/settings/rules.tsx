import type { VNode } from "preact";
import { Card } from "../../components/card.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { t } from "../../shared/text.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { RuleForm } from "./rule-form.tsx";
import { RuleItem } from "./rule-item.tsx";

export function Rules(): VNode {
  return (
    <Card id="rules" title={t("rulesTitle")} hint={t("rulesHint")}>
      <RuleForm />
      <Loaded from={useAnswer("rules")}>
        {(rules) =>
          rules.length === 0 ? (
            <p class="empty">{t("rulesEmpty")}</p>
          ) : (
            <ul class="plain-list stack divided">
              {rules.map((rule) => (
                <RuleItem key={rule.id} rule={rule} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
