import type { VNode } from "preact";
import type { Status } from "../../../app/protocol.ts";
import { Card } from "../../components/card.tsx";
import { t } from "../../shared/text.ts";
import { MailboxLearning } from "../mailbox-learning.tsx";
import { WithAccounts } from "../with-accounts.tsx";
import { Account } from "./account.tsx";
import { Backup } from "./backup.tsx";
import { Distrusted } from "./distrusted.tsx";
import { Memory } from "./memory.tsx";
import { Reset } from "./reset.tsx";
import { Rules } from "./rules.tsx";
import { ScanFolder } from "./scan-folder.tsx";
import { TeachFolder } from "./teach-folder.tsx";
import "./settings.css";

export function Settings({ status: { jobs } }: { status: Status }): VNode {
  return (
    <>
      <WithAccounts>
        {(accounts) => (
          <>
            <Card id="accounts" title={t("accountsTitle")}>
              <div class="stack divided">
                {accounts.map((account) => (
                  <Account key={account.id} account={account} />
                ))}
              </div>
            </Card>
            <Rules />
            <Distrusted />
            <TeachFolder accounts={accounts} jobs={jobs} />
            <ScanFolder accounts={accounts} jobs={jobs} />
            <MailboxLearning jobs={jobs} />
          </>
        )}
      </WithAccounts>
      <Memory />
      <Backup />
      <Reset />
    </>
  );
}
