import type { Uses } from "../learning/parts.ts";
import { type ClickOn, gestureBatch, recordClicks } from "../lifecycle/clicks.ts";
import { hasFreshMark } from "../lifecycle/effects.ts";
import { sightOf } from "../lifecycle/sights.ts";
import { holdsKeptMail, type Layout } from "../mail/folders.ts";
import type { Message } from "../ports/mailbox.ts";
import { withBuiltInFilterNotice } from "../state/notices.ts";
import { SECOND_MS } from "../time.ts";

/** Where Thunderbird is set to move what is marked as junk, it has done so by then. */
const OWN_MOVE_MS = SECOND_MS / 2;

/** Thunderbird's own Junk and Not Junk. */
export async function takeClicks(
  { reader, ledger, state }: Uses<"reader" | "ledger" | "state">,
  layout: Layout,
  messages: Message[],
  junk: boolean,
  at: number,
): Promise<void> {
  const clicks = (await reader.readAll(messages)).map((attempt): ClickOn => {
    const role = layout.roleOf(attempt.message.folderId);
    const click = { attempt, before: { junk: !junk } };
    const follows = state.current.settings.junkClick === "move" && layout.junk && holdsKeptMail(role);
    if (junk) return follows ? { ...click, to: "junk", waitMs: OWN_MOVE_MS } : click;
    // Thunderbird empties only a folder that it flags as Junk. From one found by name, we do.
    return role === "junk" && layout.junk?.role !== "junk" ? { ...click, to: "home" } : click;
  });
  await ledger.insist((transaction) =>
    recordClicks(transaction, clicks, gestureBatch(state.current, junk ? "junk" : "good", at), at),
  );
}

/** A flag set or cleared by the built-in filter or a message filter teaches nothing. */
export function takeMachineFlags(
  { ledger, state }: Uses<"ledger" | "state">,
  layout: Layout,
  messages: Message[],
  junk: boolean,
): Promise<void> {
  return ledger.insist(async (transaction) => {
    await transaction.load(messages);
    for (const message of messages) {
      const record = transaction.findOrAdd({ message });
      if (junk) transaction.send(record, { type: "machineFlagged" });
      else if (hasFreshMark(record, transaction.now))
        transaction.send(record, sightOf(state.current, layout, message), { message });
      else continue;
      transaction.update(withBuiltInFilterNotice);
    }
  });
}

export function takeStars(
  { ledger, state }: Uses<"ledger" | "state">,
  layout: Layout,
  messages: Message[],
): Promise<void> {
  return ledger.insist(async (transaction) => {
    await transaction.load(messages);
    for (const message of messages)
      transaction.send(transaction.findOrAdd({ message }), sightOf(state.current, layout, message), {
        message,
      });
  });
}
