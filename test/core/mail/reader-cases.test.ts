import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { headerKeyOf } from "../../../src/app/header-key.ts";
import { readMail } from "../../../src/eval/assets.ts";
import { readRaw } from "../../../src/eval/corpus-index.ts";
import { spamAssassinEntries } from "../../../src/eval/spamassassin.ts";
import { caseRows, rawCase } from "./reader-cases.ts";

test.each(caseRows("expected.tsv"))("%s: %s %s %j", (name, field, verb, text) => {
  expect(readMail(rawCase(name)).fields[field].toLowerCase().includes(text)).toBe(verb === "has");
});

// The values below are those of version 1.0, which users' databases hold.
test.each(caseRows("fingerprints.tsv"))("%s keeps its fingerprint", (name, fingerprint) => {
  expect(readMail(rawCase(name)).fingerprint).toBe(fingerprint);
});

test("every fifth message of SpamAssassin keeps its fingerprint", () => {
  const all = createHash("sha256");
  for (const entry of spamAssassinEntries().filter((_, index) => index % 5 === 0))
    all.update(readMail(readRaw(entry)).fingerprint);
  expect(all.digest("hex")).toBe("b9742ba6055e1e7e16c87639a242588f4f828030a140c4fb4f2a29874eaae93d");
});

test("a header key keeps its value", () => {
  expect(headerKeyOf("1@shop.example", "Ann <Ann@shop.example>", "Re: Grüße aus Köln")).toBe(
    7223834384207734,
  );
});
