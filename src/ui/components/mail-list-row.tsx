// biome-ignore-all lint/a11y/useSemanticElements: the rows of a table cannot be placed freely
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid handles the keys
import type { ComponentChildren, VNode } from "preact";
import { formatTime } from "../shared/format.ts";
import type { MailRow } from "../shared/search.ts";
import { t } from "../shared/text.ts";
import { MailText } from "./mail-text.tsx";

export interface RowCommand {
  /** Without a label there is no button, only the keys. */
  label?: string;
  /** Named as in `aria-keyshortcuts`. */
  keys: string[];
  run(): void;
}

interface Props {
  id: string;
  index: number;
  active: boolean;
  mail: MailRow;
  lead: ComponentChildren;
  note: string;
  commands: RowCommand[];
  onChoose(): void;
}

export function MailListRow({ id, index, active, mail, lead, note, commands, onChoose }: Props): VNode {
  return (
    <div
      id={id}
      role="row"
      aria-rowindex={index + 1}
      aria-selected={active}
      style={{ "--index": index }}
      onClick={onChoose}
    >
      <div role="gridcell" class="row-lead">
        {lead}
      </div>
      <div role="gridcell" class="row-text">
        <p class="subject one-line">
          <MailText text={mail.subject || t("noSubject")} />
        </p>
        <p class="byline small">
          <span class="one-line">
            <MailText text={mail.author} />
          </span>
          {mail.at && <span class="muted">{formatTime(mail.at)}</span>}
        </p>
        <p class="note muted small one-line" title={note}>
          {note}
        </p>
      </div>
      <div role="gridcell" class="row-commands">
        {commands.map(
          ({ label, keys, run }) =>
            label && (
              <button
                key={label}
                type="button"
                tabIndex={active ? 0 : -1}
                aria-keyshortcuts={keys.join(" ")}
                onClick={run}
              >
                {label}
              </button>
            ),
        )}
      </div>
    </div>
  );
}
