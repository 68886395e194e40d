import type { VNode } from "preact";
import type { AccountView } from "../../app/protocol.ts";
import { request } from "../../thunderbird/messaging.ts";
import { Choice } from "../components/choice.tsx";
import { Feedback } from "../components/feedback.tsx";
import { t } from "../shared/text.ts";
import { useSetting } from "../shared/use-setting.ts";
import { folderLabel } from "./folder-label.ts";
import { receivesMail } from "./home/account-state.ts";

export function JunkFolderChoice({ account, label }: { account: AccountView; label: string }): VNode {
  const { id: accountId, folders, settings, junkFolderId } = account;
  const inEffect = folders.find(({ id }) => id === junkFolderId);
  const isChosen = inEffect?.id === settings.junkFolderId;
  const { value, save, action } = useSetting(isChosen ? (junkFolderId ?? "") : "", (id) =>
    request("setAccount", { accountId, changes: { junkFolderId: id || null } }),
  );
  // Trash is not offered, since emptying it would turn a move into a loss.
  const candidates = folders.filter(({ role }) => role === "junk" || role === "ordinary");
  const automatic = inEffect && !isChosen ? folderLabel(inEffect) : "";
  return (
    <div class="stack tight">
      <Choice
        label={label}
        name="junkFolder"
        value={value}
        options={[
          ["", inEffect ? t("junkFolderAutomatic", automatic) : t("junkFolderNone")],
          ...candidates.map((folder) => [folder.id, folderLabel(folder)] as const),
        ]}
        onChange={save}
      />
      {!inEffect && receivesMail(account) && (
        <p class="callout unsure cluster spread">
          {t("junkFolderMissing")}
          <button type="button" onClick={() => action.run(() => request("createJunkFolder", { accountId }))}>
            {t("junkFolderCreate")}
          </button>
        </p>
      )}
      <Feedback action={action} />
    </div>
  );
}
