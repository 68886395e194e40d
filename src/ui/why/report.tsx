import type { VNode } from "preact";
import type { MessageReport } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { VerdictBadge } from "../components/verdict-badge.tsx";
import { reasonText } from "../shared/decision-text.ts";
import { formatProbability } from "../shared/format.ts";
import { t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";
import { Arrival } from "./arrival.tsx";
import { MessageCommands } from "./message-commands.tsx";
import { Phrases } from "./phrases.tsx";
import { Shares } from "./shares.tsx";

interface Props {
  messageId: number;
  report: MessageReport;
  action: Action;
}

export function Report({ messageId, report, action }: Props): VNode {
  const { now, explanation, lesson } = report;
  const forget = (key: string): unknown =>
    action.run(() => request("forgetMessage", { key }), t("forgotten"));
  return (
    <>
      <div class="stack tight">
        <p class="headline cluster">
          <VerdictBadge verdict={now.verdict} />
          {explanation && t("chanceOfJunk", formatProbability(now.probability))}
        </p>
        <p>{reasonText(now)}</p>
        <Arrival {...report} />
      </div>
      <MessageCommands messageId={messageId} action={action} />
      {explanation && (
        <>
          <div class="columns">
            <Phrases title={t("towardsGood")} tone="good" phrases={explanation.towardsGood} />
            <Phrases title={t("towardsJunk")} tone="junk" phrases={explanation.towardsJunk} />
          </div>
          <Shares explanation={explanation} />
        </>
      )}
      {lesson && (
        <p class="cluster small">
          <span class="muted">{t(`learnedAs_${lesson.label}`, t(`evidence_${lesson.evidence}`))}</span>
          <button type="button" class="link" onClick={() => forget(lesson.key)}>
            {t("forget")}
          </button>
        </p>
      )}
    </>
  );
}
