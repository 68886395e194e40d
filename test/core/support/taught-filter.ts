import fc from "fast-check";
import { Filter } from "../../../src/core/filter.ts";
import { EVIDENCE, LABELS } from "../../../src/core/lesson.ts";
import { FIELD_NAMES, type Mail } from "../../../src/core/mail/mail.ts";
import { train } from "../../../src/core/training.ts";
import { loadAssets, readMail } from "../../../src/eval/assets.ts";
import { readAll, textMail } from "../../../src/eval/corpora.ts";
import type { LabelledMail } from "../../../src/eval/replay.ts";
import { spamAssassinEntries } from "../../../src/eval/spamassassin.ts";

export const SHIPPED = loadAssets();
export const WITHOUT_STATIC = loadAssets({ withStatic: false });
export const SEEDED = { seed: 2006, numRuns: 25 };

/** A stretch of the SpamAssassin stream in which both classes arrive. */
export function realMail(count: number) {
  return readAll("SpamAssassin", spamAssassinEntries().slice(1000, 1000 + count));
}

export async function taughtFilter(messages: readonly LabelledMail[], assets = WITHOUT_STATIC) {
  const filter = Filter.create(assets);
  const examples = messages.map(({ label, mail }) => ({
    mail,
    lesson: { label, evidence: "taught" as const },
  }));
  await train(filter, examples, async ({ mail }) => mail);
  return filter;
}

export function letter(from: string, subject: string, body: string, headers = "") {
  const text = `From: ${from}\nTo: me@home.example\nSubject: ${subject}\nContent-Type: text/plain; charset=utf-8\n${headers}\n${body}`;
  return readMail(Buffer.from(text).toString("latin1"));
}

const anyText = fc
  .array(
    fc.oneof(fc.constantFrom("free", "money", "the", "meeting", "!", "中"), fc.string({ unit: "binary" })),
  )
  .map((words) => words.join(" "));

export const anyMail: fc.Arbitrary<Mail> = fc
  .record({
    fields: fc.record(Object.fromEntries(FIELD_NAMES.map((field) => [field, anyText]))),
    id: fc.uuid(),
    domain: fc.constantFrom("a.example", "b.example", "c.example"),
  })
  .map(({ fields, id, domain }) => ({
    ...textMail({ subject: "", body: "" }, id),
    fields: fields as Mail["fields"],
    from: { address: `x@${domain}`, name: "", domain },
  }));

export const anyExample = fc.record({
  mail: anyMail,
  lesson: fc.record({ label: fc.constantFrom(...LABELS), evidence: fc.constantFrom(...EVIDENCE) }),
});
