import { probabilityOf } from "../../core/decision/cost.ts";
import { locate } from "../mail/locating.ts";
import { type DecisionRow, ProblemError } from "../protocol.ts";
import {
  awaitsReview,
  canUndo,
  isJudged,
  type JudgedRecord,
  outcomeOf,
  userLabelOf,
} from "../stored/record.ts";
import { DAY_MS } from "../time.ts";
import type { Uses } from "./parts.ts";

const RECENT_MOVES_MS = 14 * DAY_MS;

export function rowOf(record: JudgedRecord): DecisionRow {
  const { id, at, accountId, subject, author, judgement } = record;
  const { verdict, reason, rulePattern, obstacle, facts } = judgement;
  return {
    id,
    at,
    accountId,
    subject,
    author,
    verdict,
    reason,
    rulePattern,
    obstacle,
    outcome: outcomeOf(record),
    userLabel: userLabelOf(record),
    probability: probabilityOf(facts.logOdds),
    folderName: record.origin.name,
    canUndo: canUndo(record),
  };
}

export async function log({ store }: Uses<"store">): Promise<DecisionRow[]> {
  return (await store.allRecords()).filter(isJudged).map(rowOf);
}

export async function review({
  store,
  state,
  host,
}: Uses<"store" | "state" | "host">): Promise<DecisionRow[]> {
  const since = host.now() - RECENT_MOVES_MS;
  const cost = state.current.settings.falsePositiveCost;
  const isOpenMove = (record: JudgedRecord): boolean =>
    canUndo(record) && "how" in record.state && record.state.at > since;
  // The expected harm of each, so a good message that may be in Junk outranks junk that may be in the Inbox.
  const risk = ({ canUndo, probability }: DecisionRow): number =>
    canUndo ? cost * (1 - probability) : probability;
  return (await store.allRecords())
    .filter(isJudged)
    .filter((record) => awaitsReview(record) || isOpenMove(record))
    .map(rowOf)
    .sort((a, b) => risk(b) - risk(a));
}

export async function openDecision(
  parts: Uses<"store" | "mailbox" | "folders" | "reader">,
  id: string,
): Promise<void> {
  const [found] = await locate(parts, await parts.store.records([id]));
  if (!found) throw new ProblemError("messageNotFound");
  await parts.mailbox.show(found.message.id);
}
