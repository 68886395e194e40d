import * as v from "valibot";
import { REASONS, TRUSTS, VERDICTS } from "../../core/decision/decide.ts";
import { RULE_ACTIONS } from "../../core/decision/rules.ts";
import { OUTCOMES } from "../protocol.ts";
import { LabelSchema, LessonSchema } from "./journal-entry.ts";

/** What was decided for one message in one account, and what became of it. */
export const DecisionRecordSchema = v.object({
  id: v.string(),
  /** Absent until the message could be read. */
  key: v.optional(v.string()),
  headerKey: v.number(),
  headerMessageId: v.string(),
  accountId: v.string(),
  subject: v.string(),
  author: v.string(),
  /** The message's own claim, used only to find it. Age is counted from `at`. */
  date: v.number(),
  at: v.number(),

  /** False for mail that the user labelled and Junkwise never judged. */
  sorted: v.boolean(),
  /** Judged by a folder scan, when the model may already have learned it. */
  scanned: v.optional(v.boolean()),
  facts: v.object({
    logOdds: v.number(),
    ready: v.boolean(),
    nearCopy: v.boolean(),
    userLabel: v.optional(LabelSchema),
    rule: v.optional(v.picklist(RULE_ACTIONS)),
    trust: v.optional(v.picklist(TRUSTS)),
    unjudged: v.optional(v.boolean()),
  }),
  verdict: v.picklist(VERDICTS),
  reason: v.picklist(REASONS),
  rulePattern: v.optional(v.string()),
  obstacle: v.optional(v.picklist(["empty", "encrypted", "pastLimits", "unreadable", "tooLarge"])),
  /** Read or starred when it was judged, and so not to be moved. */
  seenByUser: v.optional(v.boolean()),

  outcome: v.picklist(OUTCOMES),
  originFolderId: v.string(),
  originFolderName: v.string(),
  /** Where it was last seen. Absent once it is deleted or out of sight. */
  folderId: v.optional(v.string()),
  /** When Junkwise marked or moved it. */
  actedAt: v.optional(v.number()),
  batchId: v.optional(v.string()),
  /** Whether it has been seen in Junk since Junkwise moved it. */
  confirmed: v.optional(v.boolean()),
  machineFlagged: v.optional(v.boolean()),

  userLabel: v.optional(LabelSchema),
  /** What undoing the user's latest click goes back to. */
  beforeClick: v.optional(
    v.object({ folderId: v.string(), junk: v.boolean(), userLabel: v.optional(LabelSchema) }),
  ),
  /** A lesson that came while the message could not be read. */
  owed: v.optional(v.object({ lesson: LessonSchema, batchId: v.optional(v.string()) })),

  /** When to look at it again: to retry, to confirm a move, or to see how it settled. */
  dueAt: v.optional(v.number()),
  attempts: v.optional(v.number()),
});

export type DecisionRecord = v.InferOutput<typeof DecisionRecordSchema>;

export function wasCaught({ outcome }: DecisionRecord): boolean {
  return outcome === "moved" || outcome === "marked";
}

/** Left in place although it may be junk, and not settled by the user since. */
export function awaitsReview(record: DecisionRecord): boolean {
  const { sorted, verdict, userLabel, outcome, folderId, originFolderId } = record;
  if (!sorted || verdict === "good" || userLabel || folderId !== originFolderId) return false;
  return !wasCaught(record) && outcome !== "moving" && outcome !== "undone";
}

export function canUndo(record: DecisionRecord): boolean {
  return wasCaught(record) && record.userLabel !== "good" && record.folderId !== undefined;
}
