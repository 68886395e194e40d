import type { VNode } from "preact";
import type { FolderPreview, Label } from "../../../app/protocol.ts";
import { Confirmation } from "../../components/confirmation.tsx";
import { isolated } from "../../shared/mail-text.ts";
import { t } from "../../shared/text.ts";

const OPPOSITE_ROLES: Record<Label, FolderPreview["role"][]> = {
  good: ["junk"],
  junk: ["inbox", "sent", "archive"],
};

/** Warns when the folder looks like the opposite of what it is to be taught as. */
function doubtAbout({ role, sample }: FolderPreview, label: Label): string {
  const opposite = label === "junk" ? sample.good : sample.junk;
  return [
    OPPOSITE_ROLES[label].includes(role) && t(`teachWrongRole_${label}`),
    2 * opposite > sample.judged && t(`teachWrongLook_${label}`, opposite, sample.judged),
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  label: Label;
  previews: FolderPreview[];
  onAnswer(confirmed: boolean): void;
}

export function TeachQuestion({ label, previews, onAnswer }: Props): VNode {
  const isEmpty = previews.every(({ count }) => count === 0);
  return (
    <Confirmation label={t(`teachAs_${label}`)} disabled={isEmpty} onAnswer={onAnswer}>
      {previews.map((preview) => {
        const { name, count } = preview;
        const doubt = count > 0 && doubtAbout(preview, label);
        return (
          <div key={name} class="stack tight">
            <p>
              {count > 0
                ? t(`teachQuestion_${label}`, count, isolated(name))
                : t("teachEmpty", isolated(name))}
            </p>
            {doubt && (
              <p class="callout junk">
                {doubt} {t("teachWrongHarm")}
              </p>
            )}
          </div>
        );
      })}
    </Confirmation>
  );
}
