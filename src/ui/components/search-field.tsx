import type { VNode } from "preact";
import { t } from "../shared/text.ts";

export function SearchField({ value, onInput }: { value: string; onInput(value: string): void }): VNode {
  return (
    <label class="field wide">
      <span class="muted small">{t("searchLabel")}</span>
      <input type="search" value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}
