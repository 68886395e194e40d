import type { Label } from "../../core/lesson.ts";
import { SECOND_MS } from "../time.ts";
import type { Update } from "./state.ts";

/** Corrections come in runs, and one look serves them all. */
const DELAY_MS = 3 * SECOND_MS;

/** Has recent mail judged again. With `vouchedFor`, good mail in Junk is offered as well as listed. */
export function withSecondLook(seeks: readonly Label[], vouchedFor?: readonly string[]): Update {
  return ({ secondLook: earlier }, now) => ({
    secondLook: {
      dueAt: now + DELAY_MS,
      seeks: [...new Set([...(earlier?.seeks ?? []), ...seeks])],
      vouchedFor: vouchedFor
        ? [...new Set([...(earlier?.vouchedFor ?? []), ...vouchedFor])]
        : earlier?.vouchedFor,
    },
  });
}

/** After the user's own word on a sender, or on a message of theirs. */
export function afterCorrection(label: Label, sender: string): Update {
  return withSecondLook([label], label === "good" ? [sender] : undefined);
}
