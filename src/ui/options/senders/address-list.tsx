import type { VNode } from "preact";
import { Card } from "../../components/card.tsx";
import { Feedback } from "../../components/feedback.tsx";
import { MailText } from "../../components/mail-text.tsx";
import { formatTime } from "../../shared/format.ts";
import { useAction } from "../../shared/use-action.ts";

interface Props {
  id: string;
  title: string;
  hint: string;
  senders?: { address: string; at: number }[];
  removeLabel: string;
  remove(address: string): Promise<void>;
}

/** Senders of whom Junkwise has made a note. Shown only while there are any. */
export function AddressList({ senders = [], removeLabel, remove, ...card }: Props): VNode | null {
  const action = useAction();
  if (senders.length === 0) return null;
  return (
    <Card {...card}>
      <ul class="plain-list stack divided">
        {senders.map(({ address, at }) => (
          <li key={address} class="cluster">
            <div class="wide">
              <strong>
                <MailText text={address} />
              </strong>{" "}
              <span class="muted small">{formatTime(at)}</span>
            </div>
            <button type="button" onClick={() => action.run(() => remove(address))}>
              {removeLabel}
            </button>
          </li>
        ))}
      </ul>
      <Feedback action={action} />
    </Card>
  );
}
