import { groups, sum } from "d3-array";
import { startProgress } from "../../progress.ts";
import type { Corpus } from "../corpora/corpus.ts";
import { RANKINGS, type Ranking } from "../feature-ranking.ts";
import { stratifiedFolds } from "../folds.ts";
import { countErrors, type Errors, loss, totalCostRatio } from "../measures.ts";
import type { Scored } from "../operating-points.ts";
import { binaryFeatures, hasHeaders, type Part } from "./features.ts";
import { crossValidateGrid, LEARNERS, type Learner } from "./grid.ts";
import { COSTS, type Cost, PUBLISHED_THRESHOLDS, type ThresholdRule, thresholdRule } from "./thresholds.ts";

export interface Setting {
  part: Part;
  ranking: Ranking;
  learner: Learner;
  size: number;
  cost: Cost;
  thresholds: "ours" | "published";
}

export type Choice = Partial<Setting>;

export interface Result extends Setting {
  /** Pooled over the folds. */
  errors: Errors;
  lossByFold: number[];
}

export interface CorpusResults {
  name: string;
  results: Result[];
}

function judge(
  messages: (Scored & { fold: number })[],
  rule: ThresholdRule,
): Pick<Result, "cost" | "errors" | "lossByFold">[] {
  const folds = groups(messages, ({ fold }) => fold);
  return COSTS.map((cost) => {
    const byFold = folds.map(([fold, members]) => {
      const threshold = rule(cost, fold);
      return countErrors(members, (position) => (members[position]?.score ?? 0) > threshold);
    });
    const pooled = (name: keyof Errors): number => sum(byFold, (errors) => errors[name]);
    return {
      cost,
      errors: {
        good: pooled("good"),
        junk: pooled("junk"),
        falsePositives: pooled("falsePositives"),
        misses: pooled("misses"),
      },
      lossByFold: byFold.map((errors) => loss(errors, cost)),
    };
  });
}

/** Every learner, ranking, size and cost on whole messages, and the SVM on headers and bodies alone. */
export function runExperiment(
  { name, messages, folds = stratifiedFolds(messages) }: Corpus,
  sizes: number[],
): CorpusResults {
  const plans: { part: Part; rankings: readonly Ranking[]; learners: readonly Learner[] }[] = [
    { part: "both", rankings: RANKINGS, learners: LEARNERS },
  ];
  if (hasHeaders(messages)) {
    for (const part of ["header", "body"] as const) plans.push({ part, rankings: ["IG"], learners: ["SVM"] });
  }
  const progress = startProgress(name, sum(plans, ({ rankings }) => rankings.length) * new Set(folds).size);
  const results: Result[] = [];
  for (const { part, rankings, learners } of plans) {
    const features = binaryFeatures(messages, part);
    for (const ranking of rankings) {
      const cells = crossValidateGrid(features, folds, { ranking, learners, sizes }, progress.step);
      for (const { learner, size, scores } of cells) {
        const scored = messages.map(({ isJunk }, at) => ({
          isJunk,
          score: scores[at] ?? 0,
          fold: folds[at] ?? 0,
        }));
        const add = (thresholds: Setting["thresholds"], rule: ThresholdRule): void => {
          results.push(
            ...judge(scored, rule).map((judged) => ({ part, ranking, learner, size, thresholds, ...judged })),
          );
        };
        add("ours", thresholdRule(learner, scored));
        const published = PUBLISHED_THRESHOLDS[name]?.[learner];
        if (published && part === "both") add("published", (cost) => published[cost]);
      }
    }
  }
  progress.finish();
  return { name, results };
}

const USUAL: Omit<Setting, "learner" | "size"> = { part: "both", ranking: "IG", cost: 9, thresholds: "ours" };

/** One result for each size, ascending. Unless said: whole messages, IG, a cost of 9 and our thresholds. */
export function curve({ results }: CorpusResults, choice: Choice): Result[] {
  const wanted = Object.entries({ ...USUAL, ...choice });
  return results.filter((result) => wanted.every(([key, value]) => result[key as keyof Setting] === value));
}

export function tcr({ errors, cost }: Result): number {
  return totalCostRatio(errors, cost);
}
