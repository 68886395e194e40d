import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { CORPUS_FOLDERS, readCollection } from "../papers/corpora/collection.ts";
import { runStudies } from "../papers/studies.ts";

export const papersCommand = new Command("papers")
  .description("reproduce the two studies that the filter rests on")
  .option("--data <dir>", `a folder with any of ${CORPUS_FOLDERS.join(", ")}; SpamAssassin needs none`)
  .option("--quick", "a sample of the mail and fewer sizes of feature set", false)
  .option("--out <dir>", "where the report, plots and figures go", "dist/papers")
  .action(({ data, quick, out }: { data?: string; quick: boolean; out: string }) => {
    mkdirSync(out, { recursive: true });
    const collection = readCollection(data);
    const reportFile = join(out, "report.md");
    writeFileSync(reportFile, "");
    for (const { blocks, files } of runStudies(collection, { quick })) {
      const text = `${blocks.join("\n\n")}\n`;
      console.log(text);
      appendFileSync(reportFile, `${text}\n`);
      for (const [name, content] of Object.entries(files)) writeFileSync(join(out, name), content);
    }
    console.log(`The report, its plots and every figure are in ${resolve(out)}`);
  });
