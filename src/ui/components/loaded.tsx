import type { ComponentChildren, VNode } from "preact";
import { problemText, t } from "../shared/text.ts";
import type { Loading } from "../shared/use-answer.ts";

interface Props<T> {
  from: Loading<T>;
  children(value: T): ComponentChildren;
}

export function Loaded<T>({ from: { value, problem, retry }, children }: Props<T>): VNode {
  if (value !== undefined) return <>{children(value)}</>;
  if (!problem) {
    return (
      <p class="muted" aria-busy="true">
        {t("loading")}
      </p>
    );
  }
  return (
    <div class="callout junk cluster spread" role="alert">
      <p>{problemText(problem)}</p>
      <button type="button" onClick={retry}>
        {t("tryAgain")}
      </button>
    </div>
  );
}
