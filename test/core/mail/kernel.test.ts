import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ReadingKernel } from "../../../src/core/mail/kernel.ts";
import { loadAssets, readMail } from "../../../src/eval/assets.ts";
import { bodyOf, entity, html, plain, tagsOf } from "./messages.ts";

const kernel = new ReadingKernel(loadAssets().readingKernel);
const anyText = fc.string({ unit: "binary", maxLength: 200, size: "max" });

test("a string comes out of the kernel as it went in", () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.string({ maxLength: 40 })), (text) => {
      expect(kernel.string(kernel.put(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test("its SHA-256 is the platform's, at every length around a block's end", () => {
  const texts = [
    ...Array.from({ length: 200 }, (_, length) => "x".repeat(length)),
    ...fc.sample(anyText, { seed: 1 }),
  ];
  for (const text of texts) expect(kernel.sha256(text)).toBe(createHash("sha256").update(text).digest("hex"));
});

test("white space shrinks to one space or one line break, wherever it falls", () => {
  const pieces = fc.constantFrom(
    "a",
    "word",
    "a much longer run",
    "é",
    " ",
    " ",
    "\n",
    "\t",
    "\u00a0",
    "\u3000",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 24, size: "max" }), (chosen) => {
      const text = chosen.join("");
      expect(bodyOf(plain(text))).toBe(
        text.trim().replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " ")),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("it drops the characters that Unicode calls ignorable, and keeps their neighbours", () => {
  const isInvisible = (code) => /\p{Cc}|\p{Default_Ignorable_Code_Point}/u.test(String.fromCodePoint(code));
  const edges = [];
  for (let code = 0x22; code < 0xe2000; code++) {
    if (isInvisible(code) !== isInvisible(code - 1)) edges.push(code - 1, code);
  }
  expect(edges.length).toBeGreaterThan(60);
  for (const code of edges) {
    const isDropped = bodyOf(plain(`1${String.fromCodePoint(code)}2`)) === "12";
    expect(isDropped, code.toString(16)).toBe(isInvisible(code));
  }
});

test("headers that go on for longer than the kernel is first given are read to their end", () => {
  const filler = Array.from({ length: 600 }, (_, index) => `X-Filler-${index}: ${"x".repeat(500)}`);
  const raw = entity([...filler, "Subject: Last"], "Hello");
  expect(readMail(raw).fields).toMatchObject({ subject: "Last", body: "Hello" });
  expect(tagsOf(raw, "shape")).not.toContain("defect_past_limits");
});

test("a message reads the same after any other, small or large", () => {
  const raw = entity(["From: Ann <ann@mail.shop.co.uk>", "To: me@example.org"], "See www.shop.co.uk/offers");
  const first = readMail(raw);
  for (const count of [10, 100_000]) {
    readMail(html(`<a href="http://other.example/${count}">é</a>`.repeat(count)));
    expect(readMail(raw)).toEqual(first);
  }
});
