import type { VNode } from "preact";
import type { Verdict } from "../../app/protocol.ts";
import { formatProbability } from "../shared/format.ts";
import { t } from "../shared/text.ts";
import { VerdictBadge } from "./verdict-badge.tsx";

/** The start of a row in a list of decisions. */
export function VerdictLead({ verdict, probability }: { verdict: Verdict; probability?: number }): VNode {
  return (
    <>
      <VerdictBadge verdict={verdict} />
      {probability !== undefined && (
        <span class="muted small" title={t("chanceOfJunk", formatProbability(probability))}>
          {formatProbability(probability)}
        </span>
      )}
    </>
  );
}
