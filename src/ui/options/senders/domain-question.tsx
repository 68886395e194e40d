import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ProblemError, type Rule, type RulePreview } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Feedback } from "../../components/feedback.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { dropQuestion } from "../../shared/place.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { RuleQuestion } from "./rule-question.tsx";

interface Asked {
  action: Rule["action"];
  messageIds: number[];
  previews: RulePreview[];
}

/** Confirms the context menu's Always Allow and Always Block for a domain. */
export function DomainQuestion({ question }: { question: URLSearchParams }): VNode {
  const [asked, setAsked] = useState<Asked | undefined>(undefined);
  const adding = useAction();

  useEffect(() => {
    const messageIds = question.getAll("message").map(Number);
    if (messageIds.length === 0) return;
    const action = question.get("action") === "allow" ? "allow" : "block";
    dropQuestion();
    void adding.run(async () => {
      const previews = await request("previewRulesFor", { messageIds, field: "domain" });
      if (previews.length === 0) throw new ProblemError("noSender");
      setAsked({ action, messageIds, previews });
    });
  }, [String(question)]);

  function answer(confirmed: boolean): void {
    setAsked(undefined);
    if (!confirmed || !asked) return;
    const { action, messageIds, previews } = asked;
    const named = isolated(previews.map(({ pattern }) => pattern).join(", "));
    void adding.run(
      () => request("addRulesFor", { messageIds, action, field: "domain" }),
      t(`ruleMade_${action}`, named),
    );
  }

  return (
    <>
      {asked && <RuleQuestion action={asked.action} previews={asked.previews} onAnswer={answer} />}
      <Feedback action={adding} />
    </>
  );
}
