import type { VNode } from "preact";
import type { Notice, NoticeKind } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import type { Section } from "../../thunderbird/pages.ts";
import { isolated } from "../shared/mail-text.ts";
import { type TextKey, t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { Feedback } from "./feedback.tsx";

interface Props {
  notices: Notice[];
  show(section: Section): Promise<void>;
}

type Step = [label: TextKey, take: () => Promise<unknown>];

function stepsFor({ id, kind }: Notice, show: Props["show"]): Step[] {
  const dismiss: Step = ["dismiss", () => request("dismissNotice", { id })];
  const settings: Step = ["openSettings", () => show("settings")];
  const steps: Partial<Record<NoticeKind, Step[]>> = {
    surge: [
      ["surgeReview", () => show("review")],
      ["surgeMove", () => request("answerSurge", { move: true })],
      ["surgeLeave", () => request("answerSurge", { move: false })],
    ],
    noJunkFolder: [settings, dismiss],
    moveFailed: [settings, dismiss],
    ruleSwitchedOff: [settings, dismiss],
    trustEnded: [settings, dismiss],
    folderFailed: [["tryAgain", () => request("catchUp")], dismiss],
    unreadable: [["tryAgain", () => request("catchUp")], dismiss],
    builtInFilter: [["showHow", () => show("welcome")], dismiss],
  };
  return steps[kind] ?? [dismiss];
}

export function Notices({ notices, show }: Props): VNode {
  const action = useAction();
  return (
    <>
      {notices.map((notice) => (
        <div key={notice.id} class="notice callout unsure cluster spread" role="alert">
          <p>{t(`notice_${notice.kind}`, isolated(notice.detail))}</p>
          <div class="cluster">
            {stepsFor(notice, show).map(([label, take]) => (
              <button key={label} type="button" disabled={action.busy} onClick={() => action.run(take)}>
                {t(label)}
              </button>
            ))}
          </div>
        </div>
      ))}
      <Feedback action={action} />
    </>
  );
}
