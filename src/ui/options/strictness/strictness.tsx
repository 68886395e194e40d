import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Status } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { Loaded } from "../../components/loaded.tsx";
import { MailList } from "../../components/mail-list.tsx";
import { formatProbability } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { useSetting } from "../../shared/use-setting.ts";
import { CostSlider } from "./cost-slider.tsx";
import { PreviewSummary } from "./preview-summary.tsx";

export function Strictness({ status }: { status: Status }): VNode {
  const [startCost] = useState(status.falsePositiveCost);
  const cost = useSetting(status.falsePositiveCost, (falsePositiveCost) =>
    request("setCost", { falsePositiveCost }),
  );
  const loading = useAnswer("preview", { falsePositiveCost: cost.value, comparedWithCost: startCost });
  const changes = loading.value?.changes ?? [];

  return (
    <>
      <Card id="slider" title={t("sliderTitle")} hint={t("sliderHint")}>
        <CostSlider cost={cost.value} onDrag={cost.show} onChoose={cost.save} />
        <Feedback action={cost.action} />
      </Card>
      <Card id="preview" title={t("previewTitle")}>
        <Loaded from={loading}>{(preview) => <PreviewSummary preview={preview} />}</Loaded>
      </Card>
      {cost.value !== startCost && (
        <Card id="changes" title={t("changesTitle", changes.length)} hint={t("changesHint")}>
          <div>
            <button type="button" onClick={() => cost.save(startCost)}>
              {t("sliderBack")}
            </button>
          </div>
          {changes.length > 0 && (
            <MailList
              label={t("changesTitle", changes.length)}
              rows={changes}
              details={({ wouldMove, probability }) => ({
                note: `${t(wouldMove ? "changeMoves" : "changeStays")} ${t("chanceOfJunk", formatProbability(probability))}`,
              })}
            />
          )}
        </Card>
      )}
    </>
  );
}
