import type { VNode } from "preact";
import type { AccountView } from "../../../app/protocol.ts";
import { request } from "../../../thunderbird/messaging.ts";
import { Checkbox } from "../../components/checkbox.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { t } from "../../shared/text.ts";
import { useSetting } from "../../shared/use-setting.ts";
import { folderLabel } from "../folder-label.ts";

export function WatchedFolders({ account }: { account: AccountView }): VNode {
  const { value, save, action } = useSetting(account.watchedFolderIds, (watchedFolderIds) =>
    request("setAccount", { accountId: account.id, changes: { watchedFolderIds } }),
  );
  const candidates = account.folders.filter(
    ({ id, role }) => (role === "inbox" || role === "ordinary") && id !== account.junkFolderId,
  );
  return (
    <details>
      <summary>{t("watchedFolders", value.length)}</summary>
      <p class="muted small">{t("watchedFoldersHint")}</p>
      <div class="watched-folders">
        {candidates.map((folder) => (
          <Checkbox
            key={folder.id}
            checked={value.includes(folder.id)}
            onChange={(watched) =>
              save(watched ? [...value, folder.id] : value.filter((id) => id !== folder.id))
            }
          >
            {folderLabel(folder)}
          </Checkbox>
        ))}
      </div>
      <Feedback action={action} />
    </details>
  );
}
