import type { VNode } from "preact";
import type { UnsubscribeOffer as Offer } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { isolated } from "../shared/mail-text.ts";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { Feedback } from "./feedback.tsx";

/** The button, and where it leads. */
export function UnsubscribeOffer({ messageId, offer }: { messageId: number; offer: Offer }): VNode {
  const action = useAction();
  return (
    <div class="unsubscribe stack tight">
      <div class="cluster">
        <button type="button" onClick={() => action.run(() => request("unsubscribe", { messageId }))}>
          {t("unsubscribe")}
        </button>
        <span class="wide muted small">{t(`unsubscribeBy_${offer.by}`, isolated(offer.destination))}</span>
      </div>
      <Feedback action={action} />
    </div>
  );
}
