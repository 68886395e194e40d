import { expect, test } from "vitest";
import { FIELD_NAMES } from "../../src/core/mail/mail.ts";
import { SIGNS } from "../../src/core/score.ts";
import { groundsOf } from "../../src/ui/shared/grounds.ts";
import { tellingPhrases } from "../../src/ui/shared/telling-words.ts";

const zeros = (names) => Object.fromEntries(names.map((name) => [name, 0]));
const phrases = (...texts) => texts.map((text) => ({ text, field: "body", logOdds: 1 }));
const named = (grounds) => grounds.map(({ kind, sign, topic }) => sign ?? topic ?? kind);
const explanation = ({ fields = {}, signs = {}, ...rest }) => ({
  fields: { ...zeros(FIELD_NAMES), ...fields },
  signs: { ...zeros(SIGNS), ...signs },
  likeJunked: 0,
  towardsJunk: [],
  towardsGood: [],
  ...rest,
});

test("only shares that point the verdict's way, and weigh something, are reasons", () => {
  const mixed = explanation({ fields: { body: 2, links: -1, route: 0.1 }, signs: { familiar: -3 } });
  expect(named(groundsOf(mixed, "junk"))).toEqual(["wording"]);
  expect(named(groundsOf(mixed, "good"))).toEqual(["familiar", "links"]);
});

test("facts come first, but never push out the heaviest share", () => {
  const signs = { borrowedBrand: 2, lookAlike: 1.5, rareEnding: 1, stranger: 3 };
  const phishing = explanation({ fields: { subject: 3, body: 4 }, signs });
  expect(named(groundsOf(phishing, "junk"))).toEqual(["borrowedBrand", "lookAlike", "wording"]);
  expect(named(groundsOf({ ...phishing, likeJunked: 12 }, "junk"))).toEqual([
    "likeJunked",
    "borrowedBrand",
    "wording",
  ]);
});

test("common words and the parts of every web address are no evidence", () => {
  const found = phrases(
    "the",
    "Our",
    "https:",
    "of the",
    "https://www.",
    "42",
    "the prize of",
    "claim your prize!",
    "Prize",
    "です",
    "当選",
  );
  expect(tellingPhrases(found).map(({ text }) => text)).toEqual(["prize", "claim your prize", "当選"]);
});
