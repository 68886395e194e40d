import fc from "fast-check";
import { expect, test } from "vitest";
import { SHIPPED_TOKEN_RULES, Tokenizer } from "../../../src/core/mail/tokens.ts";
import { Kernel } from "../../../src/core/model/kernel.ts";
import { SEEDED, WITHOUT_STATIC } from "../support/taught-filter.ts";

const kernel = new Kernel(WITHOUT_STATIC.kernel);
const tokenizer = new Tokenizer(kernel);

test.each([
  ["ＦＲＥＥ Cafe\u0301, $5!", ["free", "café", ",", "$", "5", "!"]],
  ["免费试用 ok", ["免", "费", "试", "用", "ok"]],
  ["ฟรี", ["ฟ", "ร", "ี"]],
  ["Привет 안녕 세상", ["привет", "안녕", "세상"]],
  ["می\u200cخواهم🎉🎉", ["می\u200cخواهم", "🎉", "🎉"]],
])("splits %s", (text, words) => {
  expect(tokenizer.words(text)).toEqual(words);
});

test("an address is one token in a header field, and has another key in each field", () => {
  const [sender] = tokenizer.list(tokenizer.read("sender", "a.b@mail-1.example."));
  const [header] = tokenizer.list(tokenizer.read("headers", "a.b@mail-1.example."));
  expect(sender?.text).toBe("a.b@mail-1.example");
  expect(sender?.wordKey).not.toBe(header?.wordKey);
});

test("other rules drop punctuation and long words", () => {
  const plain = new Tokenizer(kernel, { keepPunctuation: false, maxWordLength: 5, maxTokens: 3 });
  expect(plain.words("short, longer! a b c")).toEqual(["short", "a", "b"]);
});

test("any text gives a bounded number of tokens, each a piece of it", () => {
  const unit = fc
    .oneof(fc.integer({ min: 0, max: 0xffff }), fc.nat(0x10ffff))
    .map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), fc.constantFrom(1, 2000), (piece, times) => {
      const text = piece.repeat(times);
      const folded = Buffer.from(text.normalize("NFKC").toLowerCase()).toString();
      const words = tokenizer.words(text);
      expect(words.length).toBeLessThanOrEqual(SHIPPED_TOKEN_RULES.maxTokens);
      expect(words.filter((word) => word === "" || !folded.includes(word))).toEqual([]);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});
