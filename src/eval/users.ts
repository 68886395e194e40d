import type { Decision } from "../core/decision/decide.ts";
import { settledLesson } from "../core/decision/settling.ts";
import type { Label, Lesson } from "../core/lesson.ts";

/** A simulated user. */
export interface User {
  /** How many more messages arrive before the user gets to one. */
  delay: number;
  /** What the filter learns from the user's dealing with a message. */
  react(truth: Label, decision: Decision, random: () => number): Lesson | undefined;
}

const TYPICAL = {
  correctsMiss: 0.7,
  correctsFalsePositive: 0.9,
  keepsGood: 0.8,
  keepsJunk: 0.1,
  wrongClicks: 0.01,
};

function reactTypically(truth: Label, decision: Decision, random: () => number): Lesson | undefined {
  const isJunk = truth === "junk";
  const moved = decision.verdict === "junk";
  if (moved !== isJunk && random() < (isJunk ? TYPICAL.correctsMiss : TYPICAL.correctsFalsePositive)) {
    const slips = random() < TYPICAL.wrongClicks;
    return { label: isJunk === slips ? "good" : "junk", evidence: "click" };
  }
  return settledLesson({
    decision,
    place: moved ? "junk" : "ordinary",
    waited: true,
    read: !moved && random() < (isJunk ? TYPICAL.keepsJunk : TYPICAL.keepsGood),
    starred: false,
    answered: false,
    flaggedJunk: moved,
    junkReviewed: true,
  });
}

export const USERS = {
  full: { delay: 0, react: (label) => ({ label, evidence: "taught" }) },
  typical: { delay: 20, react: reactTypically },
  /** An unsure verdict is a mistake too, which this user settles on the review page. */
  corrections: {
    delay: 0,
    react: (label, { verdict }) => (verdict === label ? undefined : { label, evidence: "click" }),
  },
} satisfies Record<string, User>;

export type UserName = keyof typeof USERS;
