import type { VNode } from "preact";
import type { AccountView, FolderView } from "../../../app/protocol.ts";
import { Choice } from "../../components/choice.tsx";
import { t } from "../../shared/text.ts";
import { folderLabel } from "../folder-label.ts";

interface Props {
  accounts: AccountView[];
  without: FolderView["role"][];
  value: string;
  onChange(folderId: string): void;
}

export function FolderChoice({ accounts, without, ...choice }: Props): VNode {
  const options = accounts.flatMap(({ name, folders }) =>
    folders
      .filter(({ role }) => !without.includes(role))
      .map((folder) => [folder.id, `${name} / ${folderLabel(folder)}`] as const),
  );
  return (
    <div class="wide">
      <Choice
        label={t("folderLabel")}
        name="folder"
        options={[["", t("folderChoose")], ...options]}
        {...choice}
      />
    </div>
  );
}
