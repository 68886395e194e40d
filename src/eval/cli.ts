import { program } from "commander";
import { accuracyCommand } from "./commands/accuracy.ts";
import { papersCommand } from "./commands/papers.ts";
import { peersCommand } from "./commands/peers.ts";
import { readCommand } from "./commands/read.ts";
import { replayCommand } from "./commands/replay.ts";
import { scoreCommand } from "./commands/score.ts";
import { spamAssassinCommand } from "./commands/spamassassin.ts";
import { staticModelCommand } from "./commands/static-model.ts";
import { warningsCommand } from "./commands/warnings.ts";
import { InputError } from "./input-error.ts";

const COMMANDS = [
  replayCommand,
  scoreCommand,
  readCommand,
  warningsCommand,
  spamAssassinCommand,
  staticModelCommand,
  accuracyCommand,
  papersCommand,
  peersCommand,
];

// npm runs scripts in the project's folder, but paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");

program.name("npm run -s eval --").description("Measures Junkwise's filter on labelled mail.");
for (const command of COMMANDS) program.addCommand(command);
try {
  await program.parseAsync();
} catch (error) {
  const isUsersToMend = error instanceof InputError || (error instanceof Error && "syscall" in error);
  if (!isUsersToMend) throw error;
  program.error(`error: ${error.message}`);
}
