import type { Label } from "../../core/lesson.ts";
import { canJudge, type Judge } from "../learning/judge.ts";
import type { Uses } from "../learning/parts.ts";
import { withAuthenticators } from "../learning/senders.ts";
import { withVerdicts } from "../learning/surge.ts";
import { needsVerdict } from "../lifecycle/step.ts";
import type { Transaction } from "../lifecycle/transaction.ts";
import { deliveryOf } from "../mail/delivery.ts";
import type { Layout } from "../mail/folders.ts";
import type { ReadAttempt, Reading } from "../mail/reader.ts";
import type { Message } from "../ports/mailbox.ts";
import { withNotice, withoutNotice } from "../state/notices.ts";
import { nextMoveAt } from "../state/other-sorter.ts";
import type { Update } from "../state/state.ts";
import type { MessageRecord } from "../stored/record.ts";

/** A read that fails once often works a moment later. */
const FAILURES_BEFORE_NOTICE = 3;
/** After so many, the server is taken to tag junk without filing it, and a tag is no sign of a rescue. */
const TAGGED_AND_JUNKED = 3;

export interface Arrival {
  attempt: ReadAttempt;
  /** Whether the way that it came suggests a move, and not a delivery. */
  isMovedIn: boolean;
}

export function readArrivals(
  parts: Uses<"reader" | "learner" | "state">,
  messages: readonly Message[],
): Promise<ReadAttempt[]> {
  return parts.reader.readAll(messages, (reading, raw) => {
    if (canJudge(parts)) reading.score = parts.learner.filter.score(reading.mail);
    reading.delivery = deliveryOf(raw);
  });
}

/** Counts the user's clicks on mail that stayed because of the server's tag. */
export function withTaggedClick({ accountId, judgement }: MessageRecord, label: Label): Update {
  return ({ taggedAndJunked }) => {
    const count = label === "junk" ? (taggedAndJunked[accountId] ?? 0) + 1 : 0;
    return judgement?.isTagged ? { taggedAndJunked: { ...taggedAndJunked, [accountId]: count } } : {};
  };
}

/** Gives each new message of one account its verdict, once. */
export function sort(
  parts: Uses<"state" | "learner">,
  transaction: Transaction,
  layout: Layout,
  judge: Judge,
  arrivals: readonly Arrival[],
): void {
  const { account } = layout;
  const values = parts.state.current;
  const { now } = transaction;
  const filesTagged = (values.taggedAndJunked[account.id] ?? 0) < TAGGED_AND_JUNKED;
  const catchAt = nextMoveAt(values, account.id, now);
  const readings: Reading[] = [];
  let junked = 0;
  for (const { attempt, isMovedIn } of arrivals) {
    const record = transaction.findOrAdd(attempt);
    if (!needsVerdict(record)) continue;
    if (!canJudge(parts)) {
      transaction.send(record, { type: "postponed", isMovedIn }, attempt);
      continue;
    }
    const { read, starred, folderId, hasRescueTag } = attempt.message;
    const judgement = { ...judge.judge(attempt), isTagged: attempt.delivery?.isTaggedJunk };
    const wasInJunk = hasRescueTag || (filesTagged && judgement.isTagged === true);
    const isFiled = !layout.watches(folderId);
    const event = {
      judgement,
      catchAt,
      isFiled,
      isTouched: read || starred,
      isMovedIn: isMovedIn || wasInJunk,
    };
    const { state, effects } = transaction.send(record, { ...event, type: "judged" }, attempt);
    if (attempt.mail) readings.push(attempt);
    if (state.name === "catching" && judgement.reason !== "blockRule") junked++;
    if (effects[0]?.failures === FAILURES_BEFORE_NOTICE)
      transaction.update(withNotice("unreadable", account.name));
  }
  if (readings.length === 0) return;
  transaction.update(
    withVerdicts(readings.length, junked),
    withAuthenticators(readings),
    withoutNotice("unreadable", account.name),
  );
}
