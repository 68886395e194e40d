import { DEFAULT_COST } from "../../core/decision/cost.ts";
import { decide } from "../../core/decision/decide.ts";
import { Filter, type FilterAssets } from "../../core/filter.ts";
import { train } from "../../core/training.ts";
import { FOLD_COUNT, stratifiedFolds } from "../papers/folds.ts";
import { withProgress } from "../progress.ts";
import { type Judged, judge, type LabelledMail, replay } from "../replay.ts";
import { USERS, type User } from "../users.ts";

/** Each stream starts with a new filter; the outcomes are pooled. */
export function replayEach(
  assets: FilterAssets,
  streams: readonly (readonly LabelledMail[])[],
  user: User = USERS.full,
  seed?: number,
): Judged[] {
  const outcomes: Judged[] = [];
  for (const stream of streams) {
    outcomes.push(
      ...replay(Filter.create(assets), withProgress("Replaying", stream), {
        cost: DEFAULT_COST,
        user,
        seed,
      }),
    );
  }
  return outcomes;
}

/** A new filter that has learned these messages as it learns folders. */
export async function taughtFilter(assets: FilterAssets, taught: readonly LabelledMail[]): Promise<Filter> {
  const filter = Filter.create(assets);
  const examples = taught.map(({ label, mail }) => ({
    mail,
    lesson: { label, evidence: "taught" as const },
  }));
  await train(filter, examples, async ({ mail }) => mail);
  return filter;
}

export async function teachThenJudge(
  assets: FilterAssets,
  taught: readonly LabelledMail[],
  tested: readonly LabelledMail[],
): Promise<Judged[]> {
  const filter = await taughtFilter(assets, taught);
  return tested.map((message) => judge(filter, message, DEFAULT_COST));
}

export async function crossValidate(
  assets: FilterAssets,
  messages: readonly LabelledMail[],
): Promise<Judged[]> {
  const folds = stratifiedFolds(messages.map(({ label }) => ({ isJunk: label === "junk" })));
  const outcomes: Judged[] = [];
  for (const fold of withProgress("Cross-validating", [...Array(FOLD_COUNT).keys()])) {
    const taught = messages.filter((_, index) => folds[index] !== fold);
    const tested = messages.filter((_, index) => folds[index] === fold);
    outcomes.push(...(await teachThenJudge(assets, taught, tested)));
  }
  return outcomes;
}

/** The verdicts at another setting of the slider. Valid where what was learned did not depend on verdicts. */
export function atCost(outcomes: readonly Judged[], cost: number): Judged[] {
  return outcomes.map((outcome) => ({ ...outcome, ...decide(outcome, cost) }));
}

export function percentCaught(outcomes: readonly Judged[]): number {
  const junk = outcomes.filter(({ label }) => label === "junk");
  return (100 * junk.filter(({ verdict }) => verdict === "junk").length) / junk.length;
}
