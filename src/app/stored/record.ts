import * as v from "valibot";
import { REASONS, TRUSTS, VERDICTS } from "../../core/decision/decide.ts";
import { RULE_ACTIONS } from "../../core/decision/rules.ts";
import type { Label } from "../../core/lesson.ts";
import { type Outcome, PROBLEM_CODES } from "../protocol.ts";
import { LabelSchema, LessonSchema } from "./journal-entry.ts";

// The shapes alone. lifecycle/step.ts says what the states mean and how one leads to another.

const BatchIdSchema = v.optional(v.string());

export const JudgementSchema = v.object({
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
  obstacle: v.optional(v.picklist(["empty", "encrypted", "pastLimits", "unreadable", "tooLarge", "partial"])),
  /** Judged by a folder scan, when the model may already have learned it. */
  scanned: v.optional(v.boolean()),
  /** It was read, starred or moved in, and so would have stayed whatever the verdict. */
  isExempt: v.optional(v.boolean()),
  /** The server had tagged it as junk. */
  isTagged: v.optional(v.boolean()),
});

const CatchSchema = v.object({
  how: v.picklist(["moved", "marked", "noJunkFolder"]),
  at: v.number(),
  batchId: BatchIdSchema,
  /** Whether the move is known to have ended in Junk. */
  confirmed: v.boolean(),
});

const UnlabelledSchema = v.variant("name", [
  v.object({ name: v.literal("unjudged") }),
  v.object({
    name: v.literal("left"),
    cause: v.optional(v.picklist(["alreadyRead", "movedIn", "held", "moveFailed"])),
  }),
  v.object({ name: v.literal("catching") }),
  v.object({ ...CatchSchema.entries, name: v.literal("caught") }),
  v.object({ ...CatchSchema.entries, name: v.literal("undoing") }),
  v.object({ name: v.literal("undone") }),
]);

const WordSchema = v.object({ label: LabelSchema, batchId: BatchIdSchema });

const StateSchema = v.variant("name", [
  UnlabelledSchema,
  v.object({
    ...WordSchema.entries,
    name: v.literal("labelled"),
    at: v.number(),
    /** Its state before the user first labelled it. */
    earlier: UnlabelledSchema,
    /** What undoing the latest click goes back to. */
    undo: v.optional(v.object({ folderId: v.string(), junk: v.boolean(), word: v.optional(WordSchema) })),
  }),
]);

const TaskSchema = v.variant("kind", [
  v.object({ kind: v.literal("judge"), isMovedIn: v.boolean() }),
  /** `isOrdered`: the user chose this very message, so nothing spares it. */
  v.object({ kind: v.literal("catch"), isOrdered: v.optional(v.boolean()) }),
  /** Sets the junk flag, and moves. `home` is out of Junk: to `folderId`, else where it came from. */
  v.object({
    kind: v.literal("place"),
    junk: v.boolean(),
    to: v.picklist(["here", "junk", "home"]),
    folderId: v.optional(v.string()),
  }),
  v.object({ kind: v.literal("learn"), lesson: LessonSchema, batchId: BatchIdSchema }),
  /** It turned up in this folder, and counts as rescued once Junk is seen to have lost it. */
  v.object({ kind: v.literal("verifyRescue"), folderId: v.string() }),
  v.object({ kind: v.literal("look") }),
]);

const EffectSchema = v.intersect([
  TaskSchema,
  v.object({ dueAt: v.number(), failures: v.number(), problem: v.optional(v.picklist(PROBLEM_CODES)) }),
]);

/** One message in one account: what was decided, what became of it, and what is still owed. */
export const MessageRecordSchema = v.object({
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
  /** Where it was judged, or first seen. */
  origin: v.object({ folderId: v.string(), name: v.string() }),
  /** Where it was last seen. Absent once it is deleted or out of sight. */
  folderId: v.optional(v.string()),
  /** Whether the built-in filter or a message filter has marked it as junk. */
  machineFlagged: v.optional(v.boolean()),
  judgement: v.optional(JudgementSchema),
  state: StateSchema,
  /** The outbox, in the order of running. */
  effects: v.array(EffectSchema),
});

type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };

export type MessageRecord = Frozen<v.InferOutput<typeof MessageRecordSchema>>;
export type Judgement = v.InferOutput<typeof JudgementSchema>;
export type JudgedRecord = MessageRecord & { judgement: Judgement };
export type MessageState = MessageRecord["state"];
export type Unlabelled = Frozen<v.InferOutput<typeof UnlabelledSchema>>;
export type Task = Frozen<v.InferOutput<typeof TaskSchema>>;
export type Effect = MessageRecord["effects"][number];

export function isJudged(record: MessageRecord): record is JudgedRecord {
  return record.judgement !== undefined;
}

export function userLabelOf({ state }: MessageRecord): Label | undefined {
  return state.name === "labelled" ? state.label : undefined;
}

export function owes({ effects }: MessageRecord, ...kinds: Task["kind"][]): boolean {
  return effects.some(({ kind }) => kinds.includes(kind));
}

/** What Junkwise did with it, whatever the user has said since. */
export function outcomeOf(record: MessageRecord): Outcome {
  const state = record.state.name === "labelled" ? record.state.earlier : record.state;
  if (state.name === "catching") return record.effects[0]?.problem === "moveFailed" ? "moveFailed" : "moving";
  if (state.name === "caught" || state.name === "undoing") return state.how;
  if (state.name === "undone") return "undone";
  return (state.name === "left" && state.cause) || "left";
}

export function wasCaught(record: MessageRecord): boolean {
  return ["moved", "marked"].includes(outcomeOf(record));
}

/** Left in place although it may be junk, and not settled by the user since. */
export function awaitsReview(record: MessageRecord): boolean {
  const { judgement, folderId, origin } = record;
  if (!judgement || judgement.verdict === "good" || userLabelOf(record)) return false;
  return folderId === origin.folderId && !["moved", "marked", "moving", "undone"].includes(outcomeOf(record));
}

export function canUndo(record: MessageRecord): boolean {
  return wasCaught(record) && userLabelOf(record) !== "good" && record.folderId !== undefined;
}

/** The record with each of its folder ids exchanged. */
export function withFolderIds(record: MessageRecord, exchange: (id: string) => string): MessageRecord {
  const exchanged = <T extends object>(holder: T): T =>
    "folderId" in holder && typeof holder.folderId === "string"
      ? { ...holder, folderId: exchange(holder.folderId) }
      : holder;
  const { origin, state, effects } = record;
  return {
    ...exchanged(record),
    origin: exchanged(origin),
    state: state.name === "labelled" && state.undo ? { ...state, undo: exchanged(state.undo) } : state,
    effects: effects.map(exchanged),
  };
}
