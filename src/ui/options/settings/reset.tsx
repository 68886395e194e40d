import type { VNode } from "preact";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { ConfirmButton } from "../../components/confirm-button.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";

export function Reset(): VNode {
  const action = useAction();
  return (
    <Card id="reset" title={t("resetTitle")} hint={t("resetHint")}>
      <div>
        <ConfirmButton
          label={t("reset")}
          warning={t("resetWarning")}
          disabled={action.busy}
          onConfirm={() => action.run(() => request("reset"), t("resetDone"))}
        />
      </div>
      <Feedback action={action} />
    </Card>
  );
}
