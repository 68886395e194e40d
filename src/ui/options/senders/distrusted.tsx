import type { VNode } from "preact";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { MailText } from "../../components/mail-text.tsx";
import { formatTime } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";

/** The contacts and correspondents whose mail the user has marked as junk. Shown only while there are any. */
export function Distrusted(): VNode | null {
  const senders = useAnswer("distrusted").value ?? [];
  const action = useAction();
  if (senders.length === 0) return null;
  return (
    <Card id="distrusted" title={t("distrustedTitle")} hint={t("distrustedHint")}>
      <ul class="plain-list stack divided">
        {senders.map(({ address, at }) => (
          <li key={address} class="cluster">
            <div class="wide">
              <strong>
                <MailText text={address} />
              </strong>{" "}
              <span class="muted small">{formatTime(at)}</span>
            </div>
            <button type="button" onClick={() => action.run(() => request("trustAgain", { address }))}>
              {t("trustAgain")}
            </button>
          </li>
        ))}
      </ul>
      <Feedback action={action} />
    </Card>
  );
}
