import type { VNode } from "preact";
import { Card } from "../../components/card.tsx";
import { StatusHints } from "../../components/status-hints.tsx";
import { go } from "../../shared/place.ts";
import { t } from "../../shared/text.ts";
import { useAnswer } from "../../shared/use-answer.ts";
import { accountState, receivesMail } from "../home/account-state.ts";
import { JunkFolderChoice } from "../junk-folder-choice.tsx";
import { MailboxLearning } from "../mailbox-learning.tsx";
import type { PageProps } from "../page.ts";

export function Welcome({ status }: PageProps): VNode {
  const lacking = (useAnswer("accounts").value ?? []).filter(
    (account) => receivesMail(account) && accountState(account, status) === "noJunkFolder",
  );
  return (
    <>
      <Card id="built-in" title={t("builtInTitle")} hint={t("builtInWhy")}>
        <ol class="prose-list">
          <li>{t("builtInOpen")}</li>
          <li>{t("builtInFind")}</li>
          <li>{t("builtInUntick")}</li>
        </ol>
        <div>
          <a class="button primary" href="#home">
            {t("welcomeDone")}
          </a>
        </div>
      </Card>
      {lacking.length > 0 && (
        <Card id="junk-folders" title={t("junkFoldersTitle")} hint={t("junkFoldersHint")}>
          {lacking.map((account) => (
            <JunkFolderChoice key={account.id} account={account} label={account.name} />
          ))}
        </Card>
      )}
      <MailboxLearning status={status}>
        <StatusHints status={status} show={go} />
      </MailboxLearning>
      <Card id="about" title={t("aboutTitle")}>
        <ul class="prose-list">
          <li>{t("aboutSorting")}</li>
          <li>{t("aboutTeaching")}</li>
          <li>{t("aboutStorage")}</li>
        </ul>
      </Card>
    </>
  );
}
