import { useEffect, useState } from "preact/hooks";
import { type Action, useAction } from "./use-action.ts";

interface Setting<T> {
  value: T;
  /** Shows a value without saving it, as while a slider is dragged. */
  show(value: T): void;
  save(value: T): Promise<void>;
  action: Action;
}

/** A stored value that follows the user's hand at once, and springs back if it cannot be saved. */
export function useSetting<T>(saved: T, store: (value: T) => Promise<void>): Setting<T> {
  const [draft, setDraft] = useState<T | undefined>(undefined);
  const action = useAction();

  useEffect(() => {
    if (!action.busy) setDraft(undefined);
  }, [JSON.stringify(saved)]);

  async function save(value: T): Promise<void> {
    setDraft(value);
    if (!(await action.run(() => store(value)))) setDraft(undefined);
  }

  return { value: draft ?? saved, show: setDraft, save, action };
}
