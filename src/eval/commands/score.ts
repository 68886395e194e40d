import { Filter } from "../../core/filter.ts";
import { loadAssets } from "../assets.ts";
import { readIndex } from "../corpus-index.ts";
import { readEntries, teachEntries } from "../labelled-mail.ts";
import { type Judged, judge } from "../replay.ts";
import { report, type ScoringOptions, scoringCommand } from "./scoring.ts";

export const scoreCommand = scoringCommand("score")
  .description("score each message without learning from it")
  .option("--train <index>", "teach these messages first")
  .action(async (index: string, options: ScoringOptions & { train?: string }) => {
    const entries = readIndex(index);
    const filter = Filter.create(loadAssets({ withStatic: options.static }));
    if (options.train) await teachEntries(filter, readIndex(options.train));
    const outcomes: Judged[] = [];
    for (const message of readEntries("Scoring", entries))
      outcomes.push(judge(filter, message, options.cost));
    report(entries, outcomes, options);
  });
