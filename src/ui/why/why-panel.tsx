import type { VNode } from "preact";
import { Feedback } from "../components/feedback.tsx";
import { Loaded } from "../components/loaded.tsx";
import { MailText } from "../components/mail-text.tsx";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { useAnswer } from "../shared/use-answer.ts";
import { Report } from "./report.tsx";

export function WhyPanel({ messageId, namesMessage }: { messageId: number; namesMessage: boolean }): VNode {
  const loading = useAnswer("explain", { messageId });
  const action = useAction();
  // A command may move the message, which then has another id and cannot be explained again.
  const isOver = action.busy || action.report?.failed === false;

  return (
    <>
      {namesMessage && loading.value && (
        <p class="muted one-line">
          <MailText text={loading.value.subject || t("noSubject")} /> ·{" "}
          <MailText text={loading.value.author} />
        </p>
      )}
      <Feedback action={action} />
      {isOver ? (
        <button type="button" ref={(button) => button?.focus()} onClick={() => window.close()}>
          {t("close")}
        </button>
      ) : (
        <Loaded from={loading}>
          {(report) => <Report messageId={messageId} report={report} action={action} />}
        </Loaded>
      )}
    </>
  );
}
