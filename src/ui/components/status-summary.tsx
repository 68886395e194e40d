import type { VNode } from "preact";
import type { Status } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { t } from "../shared/text.ts";
import { useSetting } from "../shared/use-setting.ts";
import { Checkbox } from "./checkbox.tsx";
import { Feedback } from "./feedback.tsx";
import "./status-summary.css";

const SIGNS: Record<Status["state"], [sign: string, tone: string]> = {
  filtering: ["✓", "good"],
  learning: ["…", ""],
  idle: ["II", ""],
  paused: ["II", ""],
  attention: ["!", "unsure"],
};

/** The state, what has been learned, and the pause switch. */
export function StatusSummary({ status }: { status: Status }): VNode {
  const pause = useSetting(status.paused, (paused) => request("setPaused", { paused }));
  const { good, junk } = status.learned;
  const [sign, tone] = SIGNS[status.state];
  return (
    <>
      <div class="status">
        <span class={`status-sign ${tone}`} aria-hidden="true">
          {sign}
        </span>
        <div>
          <p class="one-line">
            <strong aria-live="polite">{t(`state_${status.state}`)}</strong>
          </p>
          <p class="muted">{t("learnedCounts", good, junk)}</p>
        </div>
        <Checkbox name="paused" checked={pause.value} onChange={pause.save}>
          {t("pause")}
        </Checkbox>
      </div>
      <Feedback action={pause.action} />
    </>
  );
}
