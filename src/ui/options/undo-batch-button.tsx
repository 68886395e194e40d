import type { VNode } from "preact";
import type { BatchRow } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";

export function UndoBatchButton({ batch, action }: { batch: BatchRow; action: Action }): VNode {
  return (
    <ConfirmButton
      label={t("undo")}
      warning={t(batch.kind === "moves" ? "undoMovesWarning" : "undoLessonsWarning", batch.count)}
      disabled={action.busy}
      onConfirm={() => action.run(() => request("undoBatch", { id: batch.id }), t("batchUndone"))}
    />
  );
}
