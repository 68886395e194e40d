import type { VNode } from "preact";
import type { LessonRow } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { ConfirmButton } from "../../components/confirm-button.tsx";
import { t } from "../../shared/text.ts";
import type { Action } from "../../shared/use-action.ts";
import { useAnswer } from "../../shared/use-answer.ts";

/** What was learned from an account outlives it, and it no longer has settings of its own to forget it in. */
export function ForgetRemovedAccounts({
  lessons,
  action,
}: {
  lessons: LessonRow[];
  action: Action;
}): VNode | null {
  const accounts = useAnswer("accounts").value;
  const taughtIds = [...new Set(lessons.map(({ accountId }) => accountId))];
  const removedIds = accounts ? taughtIds.filter((id) => !accounts.some((account) => account.id === id)) : [];
  if (removedIds.length === 0) return null;
  const forget = (): Promise<unknown> =>
    Promise.all(removedIds.map((accountId) => request("forgetAccount", { accountId })));
  return (
    <ConfirmButton
      label={t("forgetRemoved")}
      warning={t("forgetRemovedWarning")}
      onConfirm={() => action.run(forget, t("forgotten"))}
    />
  );
}
