import fc from "fast-check";
import { expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { bodyOf, entity, html, plain, tagsOf } from "./messages.ts";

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

test("the characters that Unicode calls ignorable are dropped, and their neighbours kept", () => {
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

test("300 kB of headers are read to their end", () => {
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
