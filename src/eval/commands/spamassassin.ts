import { Command } from "commander";
import { formatIndex } from "../corpus-index.ts";
import { spamAssassinEntries } from "../spamassassin.ts";

export const spamAssassinCommand = new Command("spamassassin")
  .description("print an index of the SpamAssassin corpus, in order of arrival")
  .action(() => {
    process.stdout.write(formatIndex(spamAssassinEntries()));
  });
