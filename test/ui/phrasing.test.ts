import { expect, test } from "vitest";
import { phrase } from "../../src/thunderbird/phrasing.ts";

const language = (tag, saysSpam = false) => ({
  plurals: new Intl.PluralRules(tag),
  numbers: new Intl.NumberFormat(tag),
  saysSpam,
});

test("the first number chooses the plural form, by the language's own rule", () => {
  const text = "$1: $2 message|$1: $2 messages";
  expect([0, 1, 1200].map((count) => phrase(text, ["Inbox", count], language("en")))).toEqual([
    "Inbox: 0 messages",
    "Inbox: 1 message",
    "Inbox: 1,200 messages",
  ]);
  expect(phrase(text, ["Inbox", 0], language("fr"))).toBe("Inbox: 0 message");
});

test("Spam replaces Junk in our words, but not in our name or in text from mail", () => {
  expect(phrase("Junkwise moved junk to Junk: $1", ["Junk | $1 ()"], language("en", true))).toBe(
    "Junkwise moved spam to Spam: Junk | $1 ()",
  );
});

test("an empty detail takes its brackets with it", () => {
  expect(phrase("It failed ($1).", [""], language("en"))).toBe("It failed.");
  expect(phrase("失敗（$1）。", [""], language("ja"))).toBe("失敗。");
  expect(phrase("It failed ($1).", ["offline"], language("en"))).toBe("It failed (offline).");
});
