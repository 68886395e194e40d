import { InvalidArgumentError, Option } from "commander";
import { Filter } from "../../core/filter.ts";
import { loadAssets } from "../assets.ts";
import { readIndex } from "../corpus-index.ts";
import { readEntries } from "../labelled-mail.ts";
import { replay } from "../replay.ts";
import { USERS, type UserName } from "../users.ts";
import { report, type ScoringOptions, scoringCommand } from "./scoring.ts";

function parseSeed(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("The seed is a whole number of up to nine digits.");
}

export const replayCommand = scoringCommand("replay")
  .description("score each message in order, then learn from it")
  .addOption(
    new Option("--user <habits>", "who gives the feedback").choices(Object.keys(USERS)).default("full"),
  )
  .option("--seed <n>", "for the typical user's choices", parseSeed, 1)
  .action((index: string, options: ScoringOptions & { user: UserName; seed: number }) => {
    const entries = readIndex(index);
    const filter = Filter.create(loadAssets({ withStatic: options.static }));
    const { cost, seed, user } = options;
    const outcomes = replay(filter, readEntries("Replaying", entries), {
      cost,
      seed,
      user: USERS[user],
    });
    report(entries, outcomes, options);
  });
