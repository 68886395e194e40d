import { probabilityOf } from "../../core/decision/cost.ts";
import type { App } from "../app.ts";
import { locate } from "../locating.ts";
import { type DecisionRow, ProblemError } from "../protocol.ts";
import { awaitsReview, canUndo, type DecisionRecord } from "../state/decision-record.ts";
import { DAY_MS } from "../time.ts";

const RECENT_MOVES_MS = 14 * DAY_MS;

export function rowOf(record: DecisionRecord): DecisionRow {
  const { id, at, accountId, subject, author, verdict, reason, rulePattern, obstacle, outcome, userLabel } =
    record;
  return {
    ...{ id, at, accountId, subject, author, verdict, reason, rulePattern, obstacle, outcome, userLabel },
    probability: probabilityOf(record.facts.logOdds),
    folderName: record.originFolderName,
    canUndo: canUndo(record),
  };
}

export async function log(app: App): Promise<DecisionRow[]> {
  return (await app.store.allDecisions()).filter(({ sorted }) => sorted).map(rowOf);
}

export async function review(app: App): Promise<DecisionRow[]> {
  const since = app.host.now() - RECENT_MOVES_MS;
  const cost = app.state.current.settings.falsePositiveCost;
  const isOpenMove = (record: DecisionRecord): boolean =>
    canUndo(record) && !record.userLabel && (record.actedAt ?? 0) > since;
  // The expected harm of each, so a good message that may be in Junk outranks junk that may be in the Inbox.
  const risk = ({ canUndo, probability }: DecisionRow): number =>
    canUndo ? cost * (1 - probability) : probability;
  return (await app.store.allDecisions())
    .filter((record) => awaitsReview(record) || isOpenMove(record))
    .map(rowOf)
    .sort((a, b) => risk(b) - risk(a));
}

export async function openDecision(app: App, id: string): Promise<void> {
  const [found] = await locate(app, await app.store.decisions([id]));
  if (!found) throw new ProblemError("messageNotFound");
  await app.mailbox.show(found.message.id);
}
