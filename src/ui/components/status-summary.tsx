import type { VNode } from "preact";
import type { Status } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { formatPercent } from "../shared/format.ts";
import { isolated } from "../shared/mail-text.ts";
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
  const { good, junk, needed } = status.learned;
  const [sign, tone] = SIGNS[status.state];
  // Shown within the line, since a bar that comes unasked would shift a list under the pointer.
  const rebuild = status.jobs.find(({ kind, state }) => kind === "rebuild" && state === "running");
  const tooFewLessons = Math.min(good, junk) < needed;
  return (
    <>
      <div class="status">
        <span class={`status-sign ${tone}`} aria-hidden="true">
          {sign}
        </span>
        <div>
          <p class="one-line">
            <strong aria-live="polite">{t(`state_${status.state}`)}</strong>
            {rebuild && ` · ${t("job_rebuild")} · ${formatPercent(rebuild.done / (rebuild.total || 1))}`}
          </p>
          <p class="muted">{t("learnedCounts", good, junk)}</p>
        </div>
        <Checkbox name="paused" checked={pause.value} onChange={pause.save}>
          {t("pause")}
        </Checkbox>
      </div>
      {status.paused && <p class="callout">{t("pausedHint")}</p>}
      {!status.paused &&
        status.idle.map(({ cause, name }) => (
          <p key={cause + name} class="callout">
            {t(`idle_${cause}`, isolated(name))}
          </p>
        ))}
      {!status.paused && status.idle.length === 0 && tooFewLessons && (
        <p class="callout">{t("learningHint", needed)}</p>
      )}
      <Feedback action={pause.action} />
    </>
  );
}
