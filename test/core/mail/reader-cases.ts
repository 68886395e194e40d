import { readFileSync } from "node:fs";

const FOLDER = "test/fixtures/reader-cases";

/** Each row starts with the name of a message. */
export const caseRows = (table: "expected.tsv" | "fingerprints.tsv") =>
  readFileSync(`${FOLDER}/${table}`, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));

export const rawCase = (name: string) => readFileSync(`${FOLDER}/${name}.eml`, "latin1");
