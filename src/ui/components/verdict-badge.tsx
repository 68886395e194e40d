import type { VNode } from "preact";
import type { Verdict } from "../../app/protocol.ts";
import { t } from "../shared/text.ts";
import "./verdict-badge.css";

const SIGNS: Record<Verdict, string> = { good: "✓", unsure: "?", junk: "✕" };

export function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return (
    <span class={`badge ${verdict}`}>
      <span aria-hidden="true">{SIGNS[verdict]} </span>
      {t(`verdict_${verdict}`)}
    </span>
  );
}
