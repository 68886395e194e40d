import { appendFileSync, writeFileSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { DEFAULT_COST, MAX_COST, MIN_COST } from "../../core/decision/cost.ts";
import { INDEX_LABELS, type IndexEntry } from "../corpus-index.ts";
import { formatMetrics, measure, type Outcome } from "../metrics.ts";

export interface ScoringOptions {
  static: boolean;
  cost: number;
  scores?: string;
}

function parseCost(text: string): number {
  const cost = Number(text);
  if (cost >= MIN_COST && cost <= MAX_COST) return cost;
  throw new InvalidArgumentError(`The cost is a number from ${MIN_COST} to ${MAX_COST}.`);
}

/** What `replay` and `score` have in common. */
export function scoringCommand(name: string): Command {
  return new Command(name)
    .argument("<index>", "rows of spam|ham<TAB>path")
    .option("--no-static", "leave out the shipped static model")
    .option("--cost <n>", "how many junk messages one good message is worth", parseCost, DEFAULT_COST)
    .option("--scores <file>", "write rows of path<TAB>label<TAB>log-odds<TAB>verdict")
    .hook("preAction", (command) => {
      // A file that cannot be written should stop the run before it starts.
      const { scores } = command.opts<ScoringOptions>();
      if (scores) appendFileSync(scores, "");
    });
}

export function report(
  entries: readonly IndexEntry[],
  outcomes: readonly Outcome[],
  { cost, scores }: ScoringOptions,
): void {
  const rows = outcomes.map(
    ({ label, logOdds, verdict }, row) =>
      `${entries[row]?.path}\t${INDEX_LABELS[label]}\t${logOdds.toFixed(6)}\t${verdict}\n`,
  );
  if (scores) writeFileSync(scores, rows.join(""));
  console.log(formatMetrics(measure(outcomes, cost), cost));
}
