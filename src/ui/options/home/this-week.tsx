import type { VNode } from "preact";
import type { DayCounts } from "../../../app/protocol.ts";
import { formatCount } from "../../shared/format.ts";
import { t } from "../../shared/text.ts";
import { periodsOf, totalOf } from "../statistics/periods.ts";

const DAYS = 7;

export function ThisWeek({ days }: { days: DayCounts[] }): VNode {
  const { judged, caught, missed, rescued } = totalOf(periodsOf(days, "days", new Date()).slice(-DAYS));
  if (judged === 0) return <p class="muted">{t("weekEmpty")}</p>;
  return (
    <>
      <p>
        <span class="total">{formatCount(caught)}</span> {t("weekCaught", caught)}
      </p>
      <p class="muted">
        {t("weekChecked", judged)} {missed + rescued > 0 && t("weekCorrected", missed + rescued)}
      </p>
      <a href="#statistics">{t("section_statistics")}</a>
    </>
  );
}
