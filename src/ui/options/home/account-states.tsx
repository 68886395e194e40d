import type { VNode } from "preact";
import type { AccountView, Status } from "../../../app/protocol.ts";
import { MailText } from "../../components/mail-text.tsx";
import { t } from "../../shared/text.ts";
import { ACCOUNT_TONES, accountState, receivesMail } from "./account-state.ts";

export function AccountStates({ accounts, status }: { accounts: AccountView[]; status: Status }): VNode {
  const receiving = accounts.filter(receivesMail);
  if (receiving.length === 0) return <p class="muted">{t("accountsEmpty")}</p>;
  return (
    <>
      <ul class="plain-list stack">
        {receiving.map((account) => {
          const state = accountState(account, status);
          return (
            <li key={account.id} class="cluster spread">
              <span class="one-line">
                <MailText text={account.name} />
              </span>
              <span class={`badge ${ACCOUNT_TONES[state]}`}>{t(`accountState_${state}`)}</span>
            </li>
          );
        })}
      </ul>
      <a href="#settings">{t("section_settings")}</a>
    </>
  );
}
