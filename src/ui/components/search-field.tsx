import type { VNode } from "preact";

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function SearchField({ label, value, onInput }: Props): VNode {
  return (
    <label class="field wide">
      <span class="muted small">{label}</span>
      <input type="search" value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    </label>
  );
}
