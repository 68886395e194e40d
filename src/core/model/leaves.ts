import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import type { BranchName } from "../score.ts";
import { ENVELOPE_FIELDS, TEXT_FIELDS } from "./maxent.ts";
import { PERSONAL_SIGNS, type PersonalSign, SIGN_NAMES } from "./personal-signs.ts";
import type { BranchPrior, LeafPrior } from "./root-weights.ts";

/** A field, or what counts only towards good: how well the user knows the sender's domain, or a personal sign. */
export type Aspect = FieldName | "familiarity" | PersonalSign;

export interface Branch extends BranchPrior {
  leaves: readonly (LeafPrior & { reads: readonly Aspect[] })[];
}

const DYNAMIC_MEANS: Record<FieldName, number> = {
  subject: 0.4,
  body: 1.2,
  hidden: 0.1,
  sender: 0.4,
  route: 0.4,
  headers: 0.4,
  shape: 0.4,
  links: 0.2,
  html: 0.2,
  agreement: 0.2,
};

/**
 * The leaves of the shipped tree, each with the weight that it starts from. The user's own branches keep a
 * part of theirs, since feedback that favours mistakes would otherwise wear it away.
 */
export const BRANCHES: Record<BranchName, Branch> = {
  static: {
    leaves: [
      { reads: ["subject"], mean: 0.4 },
      { reads: ["body"], mean: 1.3 },
    ],
    spread: 0.7,
    leafSpread: 0.3,
    least: 0,
  },
  dynamic: {
    leaves: [
      ...FIELD_NAMES.map((field) => ({ reads: [field], mean: DYNAMIC_MEANS[field] })),
      { reads: ["familiarity"], mean: 1.4 },
      ...SIGN_NAMES.map((sign) => ({ reads: [sign], mean: PERSONAL_SIGNS[sign].mean, least: 0 })),
    ],
    spread: 0.5,
    leafSpread: 0.8,
    least: 0.5,
  },
  maxent: {
    leaves: [
      { reads: TEXT_FIELDS, mean: 1.2 },
      { reads: ENVELOPE_FIELDS, mean: 1 },
    ],
    spread: 0.5,
    leafSpread: 0.3,
    least: 0.75,
  },
};
