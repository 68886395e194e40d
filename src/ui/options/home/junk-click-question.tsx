import type { VNode } from "preact";
import { request } from "../../../thunderbird/messaging.ts";
import { Feedback } from "../../components/feedback.tsx";
import { Prompt, type Step } from "../../components/prompt.tsx";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";

/** Asked once after an upgrade from 1.0, where Thunderbird's Junk button left the message in place. */
export function JunkClickQuestion(): VNode {
  const action = useAction();
  const steps: Step[] = [
    [t("surgeMove"), () => request("setPreferences", { junkClick: "move" })],
    [t("surgeLeave"), () => request("setPreferences", { junkClick: "leave" })],
  ];
  return (
    <>
      <Prompt kind="offer" text={t("junkClickQuestion")} steps={steps} action={action} />
      <Feedback action={action} />
    </>
  );
}
