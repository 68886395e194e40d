import type { VNode } from "preact";
import { type MessageReport, standingOf } from "../../app/protocol.ts";
import { outcomeText } from "../shared/decision-text.ts";
import { t } from "../shared/text.ts";

type Props = Pick<MessageReport, "decision" | "now" | "inJunkFolder">;

/** What happened when the message came, which may not be what would happen today. */
export function Arrival({ decision, now, inJunkFolder }: Props): VNode {
  const movedByUs = decision?.outcome === "moved" || decision?.outcome === "moving";
  const isExplained =
    movedByUs || decision?.outcome === "foundInJunk" || decision?.outcome === "rescueUndone";
  const foreignMove = inJunkFolder && !isExplained && <p class="callout small">{t("movedByOthers")}</p>;
  if (!decision) return foreignMove || <p class="muted small">{t("neverSorted")}</p>;
  const then = standingOf(decision);
  return (
    <>
      <p class="muted small">
        {then !== standingOf(now) && `${t("arrivalVerdict", t(`standing_${then}`))} `}
        {outcomeText(decision)}
      </p>
      {foreignMove}
    </>
  );
}
