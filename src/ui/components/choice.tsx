import type { VNode } from "preact";

interface Props<T extends string> {
  label: string;
  name: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange(value: NoInfer<T>): void;
}

export function Choice<T extends string>({ label, name, value, options, onChange }: Props<T>): VNode {
  return (
    <label class="field">
      <span class="muted small">{label}</span>
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
