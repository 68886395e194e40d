import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rule, RulePreview } from "../../../app/protocol.ts";
import { RULE_ACTIONS, RULE_FIELDS } from "../../../core/decision/rules.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Choice } from "../../components/choice.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { RuleQuestion } from "./rule-question.tsx";

const EXAMPLES: Record<Rule["field"], string> = {
  address: "news*@example.com",
  domain: "example.com",
  name: "*Casino*",
};

export function RuleForm(): VNode {
  const [action, setAction] = useState<Rule["action"]>("allow");
  const [field, setField] = useState<Rule["field"]>("address");
  const [pattern, setPattern] = useState("");
  const adding = useAction();
  const [previews, setPreviews] = useState<RulePreview[] | undefined>(undefined);

  async function add(): Promise<void> {
    const made = t(`ruleMade_${action}`, isolated(pattern));
    if (await adding.run(() => request("addRule", { action, field, pattern }), made)) setPattern("");
  }

  function submit(event: Event): void {
    event.preventDefault();
    const isWide = field !== "address" || /[*?]/.test(pattern);
    void (isWide ? adding.run(() => request("previewRule", { field, pattern }).then(setPreviews)) : add());
  }

  function answer(confirmed: boolean): void {
    setPreviews(undefined);
    if (confirmed) void add();
  }

  return (
    <>
      <form class="cluster form-row" onSubmit={submit}>
        <Choice
          label={t("ruleActionLabel")}
          name="action"
          value={action}
          options={RULE_ACTIONS.map((name) => [name, t(`ruleAction_${name}`)])}
          onChange={setAction}
        />
        <Choice
          label={t("ruleFieldLabel")}
          name="field"
          value={field}
          options={RULE_FIELDS.map((name) => [name, t(`ruleField_${name}`)])}
          onChange={setField}
        />
        <label class="field wide">
          <span class="muted small">{t("rulePatternLabel")}</span>
          <input
            type="text"
            name="pattern"
            required
            spellcheck={false}
            placeholder={EXAMPLES[field]}
            value={pattern}
            onInput={(event) => setPattern(event.currentTarget.value)}
          />
        </label>
        <button type="submit">{t("ruleAdd")}</button>
      </form>
      {previews && <RuleQuestion action={action} previews={previews} onAnswer={answer} />}
      <Feedback action={adding} />
    </>
  );
}
