import type { VNode } from "preact";
import type { Standing } from "../../app/protocol.ts";
import { t } from "../shared/text.ts";
import "./verdict-badge.css";

const SIGNS: Record<Standing, string> = {
  good: "✓",
  unsure: "?",
  junk: "✕",
  learning: "…",
  unjudged: "–",
  warned: "!",
};

export function VerdictBadge({ standing, text }: { standing: Standing; text?: string }): VNode {
  return (
    <span class={`badge ${standing}`}>
      <span aria-hidden="true">{SIGNS[standing]} </span>
      {text ?? t(`verdict_${standing}`)}
    </span>
  );
}
