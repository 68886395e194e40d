import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { request } from "../../../thunderbird/messaging.ts";
import { Card } from "../../components/card.tsx";
import { ConfirmButton } from "../../components/confirm-button.tsx";
import { Confirmation } from "../../components/confirmation.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { t } from "../../shared/text.ts";
import { useAction } from "../../shared/use-action.ts";

async function saveBackup(): Promise<void> {
  const link = document.createElement("a");
  // Never revoked: the save dialog may stay open for any time, and the address dies with the page.
  link.href = URL.createObjectURL(await request("exportBackup"));
  link.download = `junkwise-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}

export function Backup(): VNode {
  const action = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | undefined>(undefined);

  function answerImport(confirmed: boolean): void {
    if (confirmed && file) void action.run(() => request("importBackup", { file }), t("importDone"));
    setFile(undefined);
    // Otherwise choosing the same file again would raise no event.
    if (picker.current) picker.current.value = "";
  }

  return (
    <Card id="backup" title={t("backupTitle")} hint={t("backupHint")}>
      <div class="cluster">
        <ConfirmButton
          label={t("export")}
          warning={t("exportWarning")}
          disabled={action.busy}
          onConfirm={() => action.run(saveBackup)}
        />
        <button type="button" disabled={action.busy} onClick={() => picker.current?.click()}>
          {t("import")}…
        </button>
        {action.busy && <progress aria-label={t("backupTitle")} />}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => setFile(event.currentTarget.files?.[0])} />
      {file && (
        <Confirmation
          label={t("import")}
          warning={t("importWarning", isolated(file.name))}
          onAnswer={answerImport}
        />
      )}
      <Feedback action={action} />
    </Card>
  );
}
