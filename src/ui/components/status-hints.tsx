import type { VNode } from "preact";
import type { Status } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import type { Place } from "../../thunderbird/pages.ts";
import { isolated } from "../shared/mail-text.ts";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { Feedback } from "./feedback.tsx";
import { Prompt, type Step } from "./prompt.tsx";

interface Props {
  status: Status;
  show(place: Place): Promise<void>;
}

function hintsFor({ paused, idle, learned, jobs }: Status, show: Props["show"]): [string, Step[]][] {
  if (paused) return [[t("pausedHint"), [[t("resume"), () => request("setPaused", { paused: false })]]]];
  const settings: Step = [t("openSettings"), () => show("settings")];
  if (idle.length > 0) {
    return idle.map(({ cause, name }) => [
      t(`idle_${cause}`, isolated(name)),
      cause === "noFolder" || cause === "folderGone" ? [settings] : [],
    ]);
  }
  if (learned.ready) return [];
  const isTeaching = jobs.some(({ kind, state }) => kind !== "scan" && state === "running");
  if (isTeaching) return [[t("learningNow"), []]];
  const lacking = learned.goodNeededAlone - learned.good;
  const text = `${t("learningHint")} ${lacking > 0 ? t("learningLacks", lacking) : ""}`;
  return [[text, [[t("teachFolderStep"), () => show("settings/learning")]]]];
}

/** Why new mail is not being sorted, and what to do about it. Nothing while it is. */
export function StatusHints({ status, show }: Props): VNode {
  const action = useAction();
  return (
    <>
      {hintsFor(status, show).map(([text, steps]) => (
        <Prompt key={text} kind="hint" text={text} steps={steps} action={action} />
      ))}
      <Feedback action={action} />
    </>
  );
}
