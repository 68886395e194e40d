import type { VNode } from "preact";
import type { BatchRow } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { type TextKey, t } from "../shared/text.ts";
import type { Action } from "../shared/use-action.ts";

const WARNINGS: Record<BatchRow["kind"], TextKey[]> = {
  firstRun: ["undoLessonsWarning"],
  teach: ["undoLessonsWarning"],
  clicks: ["undoLessonsWarning", "undoMovesWarning"],
  moves: ["undoMovesWarning"],
  rescues: ["undoMovesWarning"],
};

export function UndoBatchButton({ batch, action }: { batch: BatchRow; action: Action }): VNode {
  return (
    <ConfirmButton
      label={t("undo")}
      warning={WARNINGS[batch.kind].map((key) => t(key, batch.count)).join(" ")}
      disabled={action.busy}
      onConfirm={() => action.run(() => request("undoBatch", { id: batch.id }), t("batchUndone"))}
    />
  );
}
