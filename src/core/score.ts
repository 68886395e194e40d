import type { FieldName } from "./mail/mail.ts";

/** What can be said of a sender. src/core/senders/profile.ts defines each. */
export const SENDER_SIGNS = [
  "familiar",
  "established",
  "stranger",
  "freeMail",
  "sharedHost",
  "borrowedBrand",
  "borrowedName",
  "lookAlike",
  "rareEnding",
  "randomDomain",
  "unproven",
  "anonymousLink",
  "ownSite",
] as const;
export const PERSONAL_SIGNS = ["hasParent", "quotes", "namesRecipient", "nameFitsAddress"] as const;
export const SIGNS = [...SENDER_SIGNS, ...PERSONAL_SIGNS];

export type SenderSign = (typeof SENDER_SIGNS)[number];
export type PersonalSign = (typeof PERSONAL_SIGNS)[number];
export type Sign = SenderSign | PersonalSign;

export interface Score {
  /** Natural log of the odds that the message is junk. */
  logOdds: number;
  /** Each branch's weighted sum, by its name. */
  branches: Record<string, number>;
  /** Whether the model has learned enough to move mail. */
  ready: boolean;
  /** Whether it nearly repeats a message that the user junked, from a source that good mail does not use. */
  nearCopy: boolean;
}

export interface Phrase {
  text: string;
  field: FieldName;
  logOdds: number;
}

/** `prior` plus the fields and the signs is `score.logOdds`, and so is `prior + shipped + taught`. */
export interface Explanation {
  score: Score;
  /** The part that comes from how much has been learned, and not from the message. */
  prior: number;
  fields: Record<FieldName, number>;
  /** Exactly 0 for a sign that does not hold. */
  signs: Record<Sign, number>;
  /** How many of the messages that the user junked have much the same text. */
  likeJunked: number;
  shipped: number;
  taught: number;
  /** The words and phrases that weighed most each way, heaviest first. */
  towardsJunk: Phrase[];
  towardsGood: Phrase[];
}
