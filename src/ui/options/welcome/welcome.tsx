import type { VNode } from "preact";
import type { Status } from "../../../app/protocol.ts";
import { Card } from "../../components/card.tsx";
import { t } from "../../shared/text.ts";
import { JunkFolderChoice } from "../junk-folder-choice.tsx";
import { MailboxLearning } from "../mailbox-learning.tsx";
import { WithAccounts } from "../with-accounts.tsx";

export function Welcome({ status }: { status: Status }): VNode {
  return (
    <>
      <Card id="about" title={t("aboutTitle")}>
        <ul class="prose-list">
          <li>{t("aboutSorting")}</li>
          <li>{t("aboutTeaching")}</li>
          <li>{t("aboutStorage")}</li>
        </ul>
      </Card>
      <MailboxLearning jobs={status.jobs} />
      <Card id="junk-folders" title={t("junkFoldersTitle")} hint={t("junkFoldersHint")}>
        <WithAccounts>
          {(accounts) =>
            accounts.map((account) => (
              <JunkFolderChoice key={account.id} account={account} label={account.name} />
            ))
          }
        </WithAccounts>
      </Card>
      <Card id="built-in" title={t("builtInTitle")} hint={t("builtInWhy")}>
        <ol class="prose-list">
          <li>{t("builtInOpen")}</li>
          <li>{t("builtInFind")}</li>
          <li>{t("builtInUntick")}</li>
        </ol>
      </Card>
    </>
  );
}
