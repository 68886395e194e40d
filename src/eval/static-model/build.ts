import type { Label } from "../../core/lesson.ts";
import type { FieldName } from "../../core/mail/mail.ts";
import { type Token, Tokenizer } from "../../core/mail/tokens.ts";
import { Kernel } from "../../core/model/kernel.ts";
import { LanguageModel } from "../../core/model/language-model.ts";
import { writeSnapshot } from "../../core/model/snapshot.ts";
import { STATIC_FIELDS, STATIC_SHAPE } from "../../core/model/static-model.ts";
import type { SourcedMail } from "../corpora.ts";
import { cleanText } from "./clean.ts";

/** Rarer words and pairs are left out: they could identify a message, and teach little. */
const MIN_MESSAGES = 5;
/** Good commercial mail is scarce in the corpora, and is what users lose. */
const SOURCE_WEIGHTS: Record<string, number> = {
  transactional: 8,
  newsletters: 8,
  templates: 4,
  "hard-ham-1": 4,
};
/** Junk with fewer of its words known from good mail would only teach that its language is junk. */
const MIN_FAMILIAR_SHARE = 0.6;
/** For the same reason nothing is kept of scripts that the good mail hardly has. */
const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/u;

/** One field of a message, as the language model counts it: each different pair, and its first word. */
interface Counted {
  field: FieldName;
  words: number[];
  pairs: number[];
}

interface Example {
  label: Label;
  weight: number;
  fields: Counted[];
}

function countedIn(field: FieldName, tokens: Token[], excluded: Set<number>): Counted {
  const counted: Counted = { field, words: [], pairs: [] };
  tokens.forEach(({ text, wordKey, pairKey }, index) => {
    const previous = tokens.at(index - 1)?.wordKey ?? 0;
    if (OTHER_SCRIPT.test(text)) excluded.add(wordKey);
    if (!pairKey) return;
    counted.words.push(previous);
    counted.pairs.push(pairKey);
    if (excluded.has(wordKey) || excluded.has(previous)) excluded.add(pairKey);
  });
  return counted;
}

function messagesPerKey(examples: readonly Example[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { fields } of examples) {
    for (const key of new Set(fields.flatMap(({ words, pairs }) => [...words, ...pairs]))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return counts;
}

function withoutUnfamiliarJunk(examples: readonly Example[]): Example[] {
  const inGood = messagesPerKey(examples.filter(({ label }) => label === "good"));
  return examples.filter(({ label, fields }) => {
    const words = [...new Set(fields.flatMap((counted) => counted.words))];
    const familiar = words.filter((word) => (inGood.get(word) ?? 0) >= MIN_MESSAGES);
    return label === "good" || familiar.length >= MIN_FAMILIAR_SHARE * words.length;
  });
}

/** The bytes of a static model. The same messages in the same order give the same bytes. */
export function buildStaticModel(module: WebAssembly.Module, messages: readonly SourcedMail[]): Uint8Array {
  const kernel = new Kernel(module);
  const tokenizer = new Tokenizer(kernel);
  const excluded = new Set<number>();
  const byBody = new Map<string, Example>();
  for (const { label, mail, source } of messages) {
    const text = cleanText(mail.fields);
    const fields = STATIC_FIELDS.map((field) =>
      countedIn(field, tokenizer.list(tokenizer.read(field, text[field])), excluded),
    );
    byBody.set(text.body.replace(/\P{L}+/gu, ""), { label, weight: SOURCE_WEIGHTS[source] ?? 1, fields });
  }
  const examples = withoutUnfamiliarJunk([...byBody.values()]);
  const spread = messagesPerKey(examples);
  const model = new LanguageModel(kernel, STATIC_SHAPE);
  for (const { label, weight, fields } of examples) {
    for (const { field, words, pairs } of fields) {
      model.addToTotal(field, label, weight * pairs.length);
      for (const key of [...words, ...pairs]) {
        if ((spread.get(key) ?? 0) >= MIN_MESSAGES && !excluded.has(key))
          model.counts.add(key, label, weight);
      }
    }
  }
  return writeSnapshot(kernel, 0, model.parts);
}
