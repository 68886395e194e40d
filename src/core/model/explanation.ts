import { FIELD_NAMES, type FieldName } from "../mail/mail.ts";
import type { Token } from "../mail/tokens.ts";
import { BRANCH_NAMES, type BranchName, type Explanation, type Phrase } from "../score.ts";
import type { Aspect } from "./leaves.ts";
import { PERSONAL_SIGNS, SIGN_NAMES } from "./personal-signs.ts";
import { heaviestPhrases, phrasesOf } from "./phrases.ts";
import type { Readings, ShippedTree, Weighing } from "./shipped-tree.ts";

/** The other fields hold host names and tags, which would tell a reader nothing. */
const READABLE_FIELDS: readonly FieldName[] = ["subject", "body", "hidden"];

/** Splits a score into the parts that the branches, the fields and the words gave. */
export function sharesOf(
  tree: ShippedTree,
  readings: Readings,
  { logOdds, prior, branches, factors }: Weighing,
  tokensOf: (field: FieldName) => Token[],
): Omit<Explanation, "score"> {
  const partOf = (branch: BranchName, aspect: Aspect): number =>
    factors[branch] * tree.weightOf(branch, aspect) * (readings[branch][aspect] ?? 0);
  const shareOf = (aspect: Aspect): number =>
    BRANCH_NAMES.reduce((sum, branch) => sum + partOf(branch, aspect), 0);
  const fields = Object.fromEntries(
    FIELD_NAMES.map((field) => [field, shareOf(field)]),
  ) as Explanation["fields"];
  fields.sender += shareOf("familiarity");
  for (const sign of SIGN_NAMES) fields[PERSONAL_SIGNS[sign].field] += shareOf(sign);

  const phrases = READABLE_FIELDS.flatMap((field): Phrase[] => {
    const tokens = tokensOf(field);
    const weights = {} as Record<BranchName, number>;
    for (const branch of BRANCH_NAMES) {
      const total = tokens.reduce((sum, token) => sum + token.shares[branch], 0);
      weights[branch] = total && partOf(branch, field) / total;
    }
    return phrasesOf(field, tokens, weights);
  });
  const shipped = factors.static * branches.static;
  return { prior, fields, shipped, taught: logOdds - prior - shipped, ...heaviestPhrases(phrases) };
}
