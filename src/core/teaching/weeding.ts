import { Filter, type FilterAssets } from "../filter.ts";
import { LABELS, type Label } from "../lesson.ts";
import type { Mail } from "../mail/mail.ts";
import { type Example, type Load, withMail } from "./examples.ts";

const FOLDS = 3;
/**
 * The log-odds against a label that make it suspect, and that refute it. A good label wrongly dropped and a junk
 * label wrongly kept both cost good mail, so a good label needs more.
 */
const AGAINST: Record<Label, { suspect: number; refuted: number }> = {
  good: { suspect: 2.5, refuted: 4 },
  junk: { suspect: 0, refuted: 2.5 },
};
/** Up to this share of a class, suspects are mostly the jurors' own mistakes, and only refuted labels are dropped. */
const MISTAKEN_SHARE = 0.02;

/**
 * The examples whose label a folder implied and the rest of the mail contradicts: junk that lay in the Inbox, and
 * good mail that lay in Junk. Each is scored by a juror that has learned the other folds. A click is never among them.
 */
export async function findMisfiled<T extends Example>(
  assets: FilterAssets,
  examples: readonly T[],
  load: Load<T>,
  onStep: () => Promise<void> | void,
): Promise<Map<T, Mail>> {
  const jurors = Array.from({ length: FOLDS }, () => Filter.create(assets));
  const counts = { good: 0, junk: 0 };
  const jurorOf = new Map(
    examples.map((example) => [example, jurors[counts[example.lesson.label]++ % FOLDS]]),
  );
  const taught = (example: T): Filter[] => jurors.filter((juror) => juror !== jurorOf.get(example));
  for await (const { example, mail } of withMail(examples, load, onStep)) {
    for (const juror of taught(example)) juror.absorb(mail, example.lesson);
  }

  const misfiled = new Map<T, Mail>();
  for (const label of LABELS) {
    const members = examples.filter(({ lesson }) => lesson.label === label);
    const suspects: { example: T; mail: Mail; against: number }[] = [];
    for await (const { example, mail } of withMail(members, load, onStep)) {
      const juror = jurorOf.get(example);
      if (example.lesson.evidence === "click" || !juror?.knowsBothClasses) continue;
      const against = juror.score(mail).logOdds * (label === "good" ? 1 : -1);
      if (against <= AGAINST[label].suspect) continue;
      suspects.push({ example, mail, against });
      // At once, since junk that passes for good vouches for its campaign. Rare junk needs its like to stay.
      if (label === "good") for (const other of taught(example)) other.unlearn(mail, example.lesson);
    }
    const isDirty = suspects.length > MISTAKEN_SHARE * members.length;
    for (const { example, mail, against } of suspects) {
      if (isDirty || against > AGAINST[label].refuted) misfiled.set(example, mail);
    }
  }
  return misfiled;
}
