import type { FieldName } from "./mail/mail.ts";

export const BRANCH_NAMES = ["static", "dynamic", "maxent"] as const;
export type BranchName = (typeof BRANCH_NAMES)[number];

export interface Score {
  /** Natural log of the odds that the message is junk. */
  logOdds: number;
  /** Each branch's own log-odds, before the root weighs it. */
  branches: Record<BranchName, number>;
  /** Whether the user has taught enough of both classes for the model to move mail. */
  ready: boolean;
  /** Whether it nearly repeats a message that the user junked, from a source that good mail does not use. */
  nearCopy: boolean;
}

export interface Phrase {
  text: string;
  field: FieldName;
  logOdds: number;
}

/** `prior` plus the fields is `score.logOdds`, and so is `prior + shipped + taught`. */
export interface Explanation {
  score: Score;
  /** The part that is the same for every message. */
  prior: number;
  fields: Record<FieldName, number>;
  shipped: number;
  taught: number;
  /** The words and phrases that weighed most each way, heaviest first. */
  towardsJunk: Phrase[];
  towardsGood: Phrase[];
}
