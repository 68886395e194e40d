import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readCollection } from "../../../src/eval/papers/corpora/collection.ts";
import { readDividedTexts } from "../../../src/eval/papers/corpora/divided-texts.ts";
import { parseGenSpam, readGenSpam } from "../../../src/eval/papers/corpora/genspam.ts";
import { readMbox } from "../../../src/eval/papers/corpora/mbox.ts";
import { readMailFolder } from "../../../src/eval/papers/corpora/raw-mail.ts";

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "junkwise-corpus-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const mboxOf = (subject: string) => `From - Mon Jan 1 00:00:00 2024\nSubject: ${subject}\n\nHello\n\n`;

test("GenSpam markup gives subject and body, with quoted text and without the other headers", () => {
  const markup = `<MESSAGE>\n<FROM> org </FROM>\n<SUBJECT>\n<TEXT_NORMAL>\n^ Tea & cake\n</TEXT_NORMAL>\n</SUBJECT>
<MESSAGE_BODY>\n<TEXT_NORMAL>\n^ Hi &NAME ,\n^ 1 < 2\n</TEXT_NORMAL>\n<TEXT_EMBEDDED>\n^ Quoted\n</TEXT_EMBEDDED>\n</MESSAGE_BODY>
</MESSAGE>\n<MESSAGE>\n<MESSAGE_BODY>\n</MESSAGE_BODY>\n</MESSAGE>`;
  expect(parseGenSpam(markup, "good")).toEqual([
    { label: "good", subject: "Tea & cake", body: "Hi &NAME ,\n1 < 2\nQuoted" },
    { label: "good", subject: "", body: "" },
  ]);
  expect(() => readGenSpam(folderWith({ "adapt_GEN.ems": "words" }))).toThrow(
    /adapt_GEN.ems holds no GenSpam/,
  );
});

test("Ling-Spam and PU1 bring their own folds", () => {
  const folder = folderWith({
    "a.txt": "Subject: 12 7\n\n3 4\n5\n",
    "b.txt": "No subject",
    "index.tsv": "spam\ta.txt\t7\n",
    "no-fold.tsv": "spam\ta.txt\n",
    "no-subject.tsv": "ham\tb.txt\t1\n",
  });
  const read = (index: string) => readDividedTexts(join(folder, index));
  expect(read("index.tsv")).toEqual({
    messages: [{ isJunk: true, fields: { subject: "12 7", body: "3 4\n5" } }],
    folds: [7],
  });
  expect(() => read("no-fold.tsv")).toThrow(/a.txt has no fold number/);
  expect(() => read("no-subject.tsv")).toThrow(/b.txt does not start with "Subject:"/);
});

test.each(["\n", "\r\n"])("an mbox is split at its separators alone, with lines ending in %j", (lineEnd) => {
  const lines = (text: string) => text.replaceAll("\n", lineEnd);
  const folder = folderWith({
    box: lines("From a\nA: 1\n\n>From me\nFrom you\n\nFrom b\nB: 2\n"),
    other: "A: 1\n",
  });
  expect(readMbox(join(folder, "box"))).toEqual([lines("A: 1\n\nFrom me\nFrom you\n"), lines("B: 2\n")]);
  expect(() => readMbox(join(folder, "other"))).toThrow(/not an mbox file/);
});

test("a folder of mail may have an index or two mbox files", async () => {
  const subjects = async (files: Record<string, string>) =>
    readMailFolder(folderWith(files)).map(({ isJunk, fields }) => [isJunk, fields.subject]);
  expect(await subjects({ "ham.mbox": mboxOf("one") + mboxOf("two"), "spam.mbox": mboxOf("three") })).toEqual(
    [
      [false, "one"],
      [false, "two"],
      [true, "three"],
    ],
  );
  expect(await subjects({ "index.tsv": "spam\ta.eml\n", "a.eml": "Subject: four\n\nHello" })).toEqual([
    [true, "four"],
  ]);
});

test("a missing folder, or a corpus too small for ten folds, is refused with its cause", async () => {
  const folder = folderWith({ "own/ham.mbox": mboxOf("a").repeat(10), "own/spam.mbox": mboxOf("b") });
  expect(() => readCollection(join(folder, "absent"))).toThrow(/no folder at .*absent/);
  expect(() => readCollection(folder)).toThrow(/has 1 junk messages; cross-validation needs 10/);
});
