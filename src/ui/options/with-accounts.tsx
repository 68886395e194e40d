import type { ComponentChildren, VNode } from "preact";
import type { AccountView } from "../../app/protocol.ts";
import { Loaded } from "../components/loaded.tsx";
import { t } from "../shared/text.ts";
import { useAnswer } from "../shared/use-answer.ts";

/** Shows its children once there is an account. */
export function WithAccounts({ children }: { children(accounts: AccountView[]): ComponentChildren }): VNode {
  return (
    <Loaded from={useAnswer("accounts")}>
      {(accounts) => (accounts.length === 0 ? <p class="empty">{t("accountsEmpty")}</p> : children(accounts))}
    </Loaded>
  );
}
