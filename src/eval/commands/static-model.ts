import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { loadAssets, STATIC_MODEL_FILE } from "../assets.ts";
import { readCorpus, readSpamAssassin } from "../corpora.ts";
import { buildStaticModel } from "../static-model/build.ts";

export const staticModelCommand = new Command("static-model")
  .description("make the shipped static model from SpamAssassin and the background and modern corpora")
  .requiredOption("--data <dir>", "the folder that holds background/index.tsv and modern/index.tsv")
  .option("--out <file>", "write here instead of over the shipped model")
  .action(({ data, out = fileURLToPath(STATIC_MODEL_FILE) }: { data: string; out?: string }) => {
    const messages = [
      ...readCorpus(data, "background"),
      ...readSpamAssassin(),
      ...readCorpus(data, "modern"),
    ];
    const bytes = buildStaticModel(loadAssets({ withStatic: false }).kernel, messages);
    writeFileSync(out, bytes);
    console.log(`Wrote ${bytes.length} bytes to ${out}`);
  });
