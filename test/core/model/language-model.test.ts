import fc from "fast-check";
import { expect, test } from "vitest";
import { Tokenizer } from "../../../src/core/mail/tokens.ts";
import { CountTable } from "../../../src/core/model/count-table.ts";
import { Kernel } from "../../../src/core/model/kernel.ts";
import { LanguageModel } from "../../../src/core/model/language-model.ts";
import { SEEDED, WITHOUT_STATIC } from "../support/taught-filter.ts";

const VOCABULARY = ["a", "b", "c", "d", "e"];
const anyBody = fc.array(fc.constantFrom(...VOCABULARY), { maxLength: 20 }).map((words) => words.join(" "));

function setUp() {
  const kernel = new Kernel(WITHOUT_STATIC.kernel);
  const tokenizer = new Tokenizer(kernel);
  const smoothing = { backOff: 2, floor: 0.3, extraLength: 1 };
  const model = new LanguageModel(kernel, { branch: "dynamic", bucketBits: 8, smoothing });
  return { kernel, tokenizer, model, read: (text: string) => tokenizer.read("body", text) };
}

test("scores as worked out by hand", () => {
  const { model, read } = setUp();
  model.count(read("a b"), "junk", 1);
  model.count(read("b"), "good", 1);
  // The pairs are (start, a) and (a, end). Junk has three pairs and good has two, so the floor is 0.3 / 2.
  const first = ((1 + 2 / 3) / (1 + 2) + 0.15) / (0 + 0.15);
  const second = (2 / 3 / (1 + 2) + 0.15) / (1 / 2 + 0.15);
  const faded = 1 / 1.01;
  expect(model.logOdds(read("a"))).toBeCloseTo(Math.log(first * second ** faded) / (1 + faded + 1), 6);
});

test("after any word, the probabilities of the next sum to one", () => {
  fc.assert(
    fc.property(
      fc.array(anyBody, { minLength: 1 }),
      fc.constantFrom("", "unseen", ...VOCABULARY),
      (bodies, context) => {
        const { kernel, tokenizer, model, read } = setUp();
        for (const body of bodies) model.count(read(body), "good", 2);
        const count = (key = 0) => model.counts.count(key, "good");
        const contextCount = count(tokenizer.list(read(context))[0]?.wordKey);
        let sum = 0;
        for (const word of ["", ...VOCABULARY]) {
          const next = tokenizer.list(read(`${context} ${word}`))[context ? 1 : 0];
          sum += kernel.run.backedOffProbability(
            count(next?.pairKey),
            contextCount,
            count(next?.wordKey),
            model.total("body", "good"),
            2,
          );
        }
        expect(sum).toBeCloseTo(1, 12);
      },
    ),
    SEEDED,
  );
});

test("a full table gives up its oldest rare key and keeps the frequent ones", () => {
  const table = new CountTable(new Kernel(WITHOUT_STATIC.kernel), 0);
  const key = (number: number) => number << 16;
  table.add(key(1), "good", 70_000);
  for (let number = 2; number <= 9; number++) table.add(key(number), "junk", 1);
  expect([2, 3, 9].map((number) => table.count(key(number), "junk"))).toEqual([0, 1, 1]);

  const copy = new CountTable(new Kernel(WITHOUT_STATIC.kernel), 0);
  copy.load(table.save());
  expect([copy.count(key(1), "good"), copy.count(key(9), "junk")]).toEqual([70_000, 1]);
});
