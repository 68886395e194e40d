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
  // Kept as it was asked, so that a yes never covers mail that arrives while the question is open.
  const [asked, setAsked] = useState<Pick<Props, "warning" | "onConfirm"> | undefined>(undefined);

  function answer(confirmed: boolean): void {
    setAsked(undefined);
    if (confirmed) asked?.onConfirm();
  }

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setAsked({ warning, onConfirm })}
      >
        {label}…
      </button>
      {asked && (
        <Confirmation label={label} onAnswer={answer}>
          <p>{asked.warning}</p>
        </Confirmation>
      )}
    </>
  );
}
