import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Label, Status, Tally } from "../../app/protocol.ts";
import { LABELS } from "../../core/lesson.ts";
import { request } from "../../thunderbird/messaging.ts";
import type { Place } from "../../thunderbird/pages.ts";
import { t } from "../shared/text.ts";
import { useAction } from "../shared/use-action.ts";
import { Feedback } from "./feedback.tsx";
import { Prompt, type Step } from "./prompt.tsx";

interface Props extends Pick<Status, "offers"> {
  show(place: Place): Promise<void>;
}

/** Older mail that Junkwise now judges otherwise. It moves only on a yes, and one Undo takes that back. */
export function Offers({ offers, show }: Props): VNode {
  const action = useAction();
  const [taken, setTaken] = useState<{ text: string; batchId: string } | undefined>(undefined);

  async function take(label: Label): Promise<Tally> {
    const { batchId, ...tally } = await request("answerOffer", { label, move: true });
    if (tally.done > 0) setTaken({ text: t(`offerDone_${label}`, tally.done), batchId });
    return tally;
  }

  const stepsFor = (label: Label): Step[] => [
    [t(`offerTake_${label}`), () => take(label)],
    [t("offerShow"), () => show(label === "junk" ? "review/suspect" : "review/mayBeGood")],
    [t("offerDecline"), () => request("answerOffer", { label, move: false })],
  ];
  const stepsAfter = (id: string): Step[] => [
    [t("undo"), () => request("undoBatch", { id }).finally(() => setTaken(undefined))],
    [t("close"), async () => setTaken(undefined)],
  ];

  return (
    <>
      {LABELS.filter((label) => offers[label] > 0).map((label) => (
        <Prompt
          key={label}
          kind="offer"
          text={t(`offer_${label}`, offers[label])}
          steps={stepsFor(label)}
          action={action}
        />
      ))}
      <div role="status">
        {taken && <Prompt kind="offer" text={taken.text} steps={stepsAfter(taken.batchId)} action={action} />}
      </div>
      <Feedback action={action} />
    </>
  );
}
