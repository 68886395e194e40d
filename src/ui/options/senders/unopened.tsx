import type { VNode } from "preact";
import type { UnopenedSender } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { MailText } from "../../components/mail-text.tsx";
import { UnsubscribeOffer } from "../../components/unsubscribe-offer.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";
import { useAnswerOnce } from "../../shared/use-answer.ts";

function Sender({ name, address, count, messageId, unsubscribe }: UnopenedSender): VNode {
  const action = useAction();
  const block = (): Promise<unknown> =>
    request("addRulesFor", { messageIds: [messageId], action: "block", field: "address" });
  // Blocking moves the message, by whose number both buttons work.
  const isBlocked = action.report?.failed === false;
  return (
    <li class="stack tight">
      <div class="cluster">
        <div class="wide">
          <p>
            <strong>
              <MailText text={name} />
            </strong>{" "}
            <MailText text={address} />
          </p>
          <p class="muted small">{t("unopenedCount", count)}</p>
        </div>
        {!isBlocked && (
          <button
            type="button"
            disabled={action.busy}
            onClick={() => action.run(block, t("ruleMade_block", isolated(address)))}
          >
            {t("ruleAction_block")}
          </button>
        )}
      </div>
      {unsubscribe && !isBlocked && <UnsubscribeOffer messageId={messageId} offer={unsubscribe} />}
      <Feedback action={action} />
    </li>
  );
}

export function Unopened(): VNode {
  return (
    <Card id="unopened" title={t("unopenedTitle")} hint={t("unopenedHint")}>
      <Loaded from={useAnswerOnce("unopenedSenders")}>
        {(senders) =>
          senders.length === 0 ? (
            <p class="empty">{t("unopenedEmpty")}</p>
          ) : (
            <ul class="plain-list stack divided">
              {senders.map((sender) => (
                <Sender key={sender.address} {...sender} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
