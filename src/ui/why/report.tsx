import type { VNode } from "preact";
import { type MessageReport, standingOf } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { VerdictBadge } from "../components/verdict-badge.tsx";
import { reasonSentences } from "../shared/decision-text.ts";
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
  const standing = standingOf(now);
  const forget = (key: string): unknown =>
    action.run(() => request("forgetMessage", { key }), t("forgotten"));
  return (
    <>
      <p class="headline">
        <VerdictBadge standing={standing} text={t(`standing_${standing}`)} />
      </p>
      {standing === "learning" ? (
        <p>{t("learningHint")}</p>
      ) : (
        <ul class="reasons">
          {reasonSentences(now, explanation).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
      <Arrival {...report} />
      <MessageCommands messageId={messageId} report={report} action={action} />
      {lesson && (
        <p class="cluster small">
          <span class="muted">{t(`learnedAs_${lesson.label}`, t(`evidence_${lesson.evidence}`))}</span>
          <button type="button" class="link" onClick={() => forget(lesson.key)}>
            {t("forget")}
          </button>
        </p>
      )}
      {explanation?.score.ready && (
        <details>
          <summary>{t("details")}</summary>
          <div class="stack">
            <p>{t("chanceOfJunk", formatProbability(now.probability))}</p>
            <div class="columns">
              <Phrases title={t("towardsGood")} tone="good" phrases={explanation.towardsGood} />
              <Phrases title={t("towardsJunk")} tone="junk" phrases={explanation.towardsJunk} />
            </div>
            <Shares explanation={explanation} />
          </div>
        </details>
      )}
    </>
  );
}
