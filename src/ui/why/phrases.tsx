import type { VNode } from "preact";
import type { Label } from "../../app/protocol.ts";
import type { Phrase } from "../../core/score.ts";
import { MailText } from "../components/mail-text.tsx";
import { tellingPhrases } from "../shared/telling-words.ts";
import { t } from "../shared/text.ts";

const MAX_PHRASES = 5;

export function Phrases({ title, tone, phrases }: { title: string; tone: Label; phrases: Phrase[] }): VNode {
  const shown = tellingPhrases(phrases).slice(0, MAX_PHRASES);
  return (
    <section class={`phrases stack tight ${tone}`}>
      <h2>{title}</h2>
      {shown.length === 0 ? (
        <p class="muted small">{t("noPhrases")}</p>
      ) : (
        <ul class="plain-list small">
          {shown.map(({ text, field }) => (
            <li key={`${field} ${text}`}>
              <span class="phrase one-line">
                <MailText text={text} />
              </span>
              {field !== "body" && <span class="muted one-line">{t(`field_${field}`)}</span>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
