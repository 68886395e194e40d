import type { Label } from "../lesson.ts";
import type { Score } from "../score.ts";
import { junkThresholdLogOdds, MAX_COST } from "./cost.ts";

export const VERDICTS = ["good", "unsure", "junk"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const TRUSTS = ["contact", "correspondent", "reply"] as const;
export type Trust = (typeof TRUSTS)[number];

export const REASONS = [
  "user",
  "allowRule",
  "blockRule",
  ...TRUSTS,
  "nearCopy",
  "model",
  /** The model has not been taught enough to tell. What leans to junk is unsure, and the rest is left alone. */
  "stillLearning",
  /** Given by version 1.0 alone, whose stored decisions are still shown. */
  "flood",
  "unjudged",
] as const;
export type Reason = (typeof REASONS)[number];

/** Everything that a verdict depends on, except the slider. */
export interface Facts extends Pick<Score, "logOdds" | "ready" | "nearCopy"> {
  userLabel?: Label;
  rule?: "allow" | "block";
  trust?: Trust;
  unjudged?: boolean;
}

export interface Decision {
  verdict: Verdict;
  reason: Reason;
}

export function decide(facts: Facts, falsePositiveCost: number): Decision {
  if (facts.userLabel) return { verdict: facts.userLabel, reason: "user" };
  if (facts.rule === "allow") return { verdict: "good", reason: "allowRule" };
  if (facts.rule === "block") return { verdict: "junk", reason: "blockRule" };
  if (facts.trust) return { verdict: "good", reason: facts.trust };
  if (facts.unjudged) return { verdict: "unsure", reason: "unjudged" };
  if (facts.nearCopy && falsePositiveCost < MAX_COST) return { verdict: "junk", reason: "nearCopy" };
  if (!facts.ready) return { verdict: facts.logOdds < 0 ? "good" : "unsure", reason: "stillLearning" };
  if (facts.logOdds < 0) return { verdict: "good", reason: "model" };
  const isJunk = facts.logOdds > junkThresholdLogOdds(falsePositiveCost);
  return { verdict: isJunk ? "junk" : "unsure", reason: "model" };
}
