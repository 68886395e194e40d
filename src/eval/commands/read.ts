import { statSync } from "node:fs";
import { Command } from "commander";
import { readMail } from "../assets.ts";
import { readRaw } from "../corpus-index.ts";
import { InputError } from "../input-error.ts";

export const readCommand = new Command("read")
  .description("print what is read from each message, as one line of JSON")
  .argument("<file...>", "raw messages")
  .action((files: string[]) => {
    const missing = files.filter((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
    if (missing.length > 0) throw new InputError(`There is no file at ${missing.join(", ")}`);
    for (const file of files) console.log(JSON.stringify(readMail(readRaw({ file }))));
  });
