import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Confirmation } from "./confirmation.tsx";

interface Props {
  label: string;
  warning: string;
  disabled?: boolean;
  onConfirm(): void;
}

export function ConfirmButton({ label, warning, disabled, onConfirm }: Props): VNode {
  const [asking, setAsking] = useState(false);

  function answer(confirmed: boolean): void {
    setAsking(false);
    if (confirmed) onConfirm();
  }

  return (
    <>
      <button type="button" aria-haspopup="dialog" disabled={disabled} onClick={() => setAsking(true)}>
        {label}…
      </button>
      {asking && <Confirmation label={label} warning={warning} onAnswer={answer} />}
    </>
  );
}
