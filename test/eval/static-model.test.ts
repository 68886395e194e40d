import { expect, test } from "vitest";
import { Filter } from "../../src/core/filter.ts";
import { textMail } from "../../src/eval/corpora.ts";
import { buildStaticModel } from "../../src/eval/static-model/build.ts";
import { WITHOUT_STATIC } from "../core/support/taught-filter.ts";

const { kernel } = WITHOUT_STATIC;
const COMMON = "we write to you about the thing that you asked for";
const mail = (body: string) => textMail({ subject: "", body }, body);

function copies(label: "good" | "junk", word: string, count: number) {
  return Array.from({ length: count }, (_, index) => ({
    label,
    source: "test",
    time: 0,
    mail: mail(`${COMMON} ${word} ${"z".repeat(index + 1)}`),
  }));
}

test("keeps only words of five different messages, and none of another script", () => {
  const repeated = Array(9).fill(copies("junk", "repeated", 1)[0]);
  const messages = [
    ...copies("good", "agenda", 9),
    ...copies("junk", "casino", 5),
    ...copies("junk", "rare", 4),
    ...copies("junk", "казино", 9),
    ...repeated,
  ];
  const staticModel = buildStaticModel(kernel, messages);
  const filter = Filter.create({ ...WITHOUT_STATIC, staticModel });
  for (const branch of ["static", "staticMaxent"]) {
    const opinion = (word: string) => filter.score(mail(word)).branches[branch];
    expect(opinion("casino")).toBeGreaterThan(opinion("unseen"));
    expect(opinion("agenda")).toBeLessThan(opinion("unseen"));
    expect(["rare", "repeated", "казино"].map(opinion)).toEqual(Array(3).fill(opinion("unseen")));
  }
  expect(Buffer.compare(buildStaticModel(kernel, messages), staticModel)).toBe(0);
});
