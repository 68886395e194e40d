import type { VNode } from "preact";
import type { MessageReport } from "../../app/protocol.ts";
import { outcomeText, reasonText } from "../shared/decision-text.ts";
import { formatProbability } from "../shared/format.ts";
import { t } from "../shared/text.ts";

type Props = Pick<MessageReport, "decision" | "now" | "inJunkFolder">;

/** What happened when the message came, which may not be what would happen today. */
export function Arrival({ decision, now, inJunkFolder }: Props): VNode {
  const movedByUs = decision?.outcome === "moved" || decision?.outcome === "moving";
  const foreignMove = inJunkFolder && !movedByUs && <p class="callout small">{t("movedByOthers")}</p>;
  if (!decision) return foreignMove || <p class="muted small">{t("neverSorted")}</p>;

  const chance = formatProbability(decision.probability);
  const sameGrounds = decision.verdict === now.verdict && decision.reason === now.reason;
  return (
    <>
      {sameGrounds ? (
        <p class="muted small">
          {outcomeText(decision)}{" "}
          {chance !== formatProbability(now.probability) && t("arrivalChance", chance)}
        </p>
      ) : (
        <p class="callout small">
          {t("arrivalVerdict", t(`verdict_${decision.verdict}`), chance)} {reasonText(decision)}{" "}
          {outcomeText(decision)} <strong>{t("arrivalDiffers")}</strong>
        </p>
      )}
      {foreignMove}
    </>
  );
}
