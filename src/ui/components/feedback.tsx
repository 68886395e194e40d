import type { VNode } from "preact";
import type { Action } from "../shared/use-action.ts";

/** How an action went. The region is always there, so that screen readers announce what appears in it. */
export function Feedback({ action: { report } }: { action: Action }): VNode {
  return (
    <div role="status">
      {report && <p class={`callout ${report.failed ? "junk" : "good"}`}>{report.text}</p>}
    </div>
  );
}
