import { expect, test } from "vitest";
import { readIndexedMail } from "../../../src/eval/papers/corpora/raw-mail.ts";
import { runStudies } from "../../../src/eval/papers/studies.ts";
import { spamAssassinEntries } from "../../../src/eval/spamassassin.ts";

test("a quick run on a little of SpamAssassin gives sound tables, plots and figures", async () => {
  const messages = readIndexedMail(spamAssassinEntries().filter((_, position) => position % 30 === 0));
  const collection = {
    spamAssassin: { name: "SpamAssassin", messages },
    others: [],
    missing: ["genspam", "pu1"],
  };
  const parts = [...runStudies(collection, { quick: true })];
  const text = parts.flatMap(({ blocks }) => blocks).join("\n");
  const files = Object.assign({}, ...parts.map((part) => part.files));

  expect(text).toContain("skipped: genspam, pu1");
  expect(text).not.toMatch(/NaN|undefined/);
  expect(text).toMatch(/TCR9 is above 1 +\| yes/);
  expect(text).toMatch(/Headers do no worse than bodies, λ = 9 +\| \S+ \d-\d-\d/);
  const ilmAccuracy = /Both +\| ILM bigram +\| \S+ +\| \S+ +\| (\S+)/.exec(text)?.[1];
  expect(Number(ilmAccuracy)).toBeGreaterThan(0.8);
  expect(Object.keys(files)).toEqual([
    "studies-spamassassin-ilm.svg",
    "studies-spamassassin.svg",
    "studies-spamassassin.tsv",
  ]);
  // Four sizes and three costs of: 5 learners and 2 published thresholds by 3 rankings, header and body.
  expect(files["studies-spamassassin.tsv"].trim().split("\n")).toHaveLength(1 + 4 * 3 * (7 * 3 + 2));
});
