import type { VNode } from "preact";
import { request } from "../../thunderbird/messaging.ts";
import { Feedback } from "../components/feedback.tsx";
import { Loaded } from "../components/loaded.tsx";
import { VerdictBadge } from "../components/verdict-badge.tsx";
import { reasonText } from "../shared/decision-text.ts";
import { formatProbability } from "../shared/format.ts";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { useAnswer } from "../shared/use-answer.ts";
import { Arrival } from "./arrival.tsx";
import { MessageCommands } from "./message-commands.tsx";
import { Phrases } from "./phrases.tsx";
import { Shares } from "./shares.tsx";

export function WhyPanel({ messageId }: { messageId: number }): VNode {
  const loading = useAnswer("explain", { messageId });
  const action = useAction();
  // A command may move the message, which then has another id and cannot be explained again.
  const isOver = action.busy || action.report?.failed === false;

  return (
    <>
      <Feedback action={action} />
      {isOver ? (
        <button type="button" ref={(button) => button?.focus()} onClick={() => window.close()}>
          {t("close")}
        </button>
      ) : (
        <Loaded from={loading}>
          {({ now, explanation, lesson, ...report }) => (
            <>
              <div class="stack tight">
                <p class="headline cluster">
                  <VerdictBadge verdict={now.verdict} />
                  {!now.obstacle && t("chanceOfJunk", formatProbability(now.probability))}
                </p>
                <p>{reasonText(now)}</p>
                <Arrival now={now} {...report} />
              </div>
              <MessageCommands messageId={messageId} action={action} />
              {explanation && !now.obstacle && (
                <>
                  <div class="columns">
                    <Phrases title={t("towardsGood")} tone="good" phrases={explanation.towardsGood} />
                    <Phrases title={t("towardsJunk")} tone="junk" phrases={explanation.towardsJunk} />
                  </div>
                  <Shares explanation={explanation} />
                </>
              )}
              {lesson && (
                <p class="cluster spread small">
                  <span class="muted">
                    {t(`learnedAs_${lesson.label}`, t(`evidence_${lesson.evidence}`))}
                  </span>
                  <button
                    type="button"
                    class="link"
                    onClick={() =>
                      action.run(() => request("forgetMessage", { key: lesson.key }), t("forgotten"))
                    }
                  >
                    {t("forget")}
                  </button>
                </p>
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
