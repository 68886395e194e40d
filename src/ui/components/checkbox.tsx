import type { ComponentChildren, VNode } from "preact";

interface Props {
  checked: boolean;
  onChange(checked: boolean): void;
  name?: string;
  children: ComponentChildren;
}

export function Checkbox({ checked, onChange, name, children }: Props): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}
