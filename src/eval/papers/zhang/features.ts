import { pairs } from "d3-array";
import type { FieldName } from "../../../core/mail/mail.ts";
import type { StudyMessage } from "../corpora/corpus.ts";
import type { TrainingSet } from "../learners/examples.ts";
import { Vocabulary } from "../vocabulary.ts";
import { wordSplitter } from "../words.ts";

export const PARTS = ["header", "body", "both"] as const;
export type Part = (typeof PARTS)[number];

const HEADER_FIELDS: FieldName[] = ["sender", "route", "headers"];
const BODY_FIELDS: FieldName[] = ["subject", "body", "hidden"];
const FIELDS: Record<Part, FieldName[]> = {
  header: HEADER_FIELDS,
  body: BODY_FIELDS,
  both: [...HEADER_FIELDS, ...BODY_FIELDS],
};
const TOKEN_RULES = { keepPunctuation: true, maxWordLength: 40 };
const CHINESE_PAIR = /^\p{Script=Han}{2}$/u;

/** Chinese comes split by character, so pairs of characters stand in for its words. */
function withChinesePairs(words: string[]): string[] {
  return [
    ...words,
    ...pairs(words, (first, second) => first + second).filter((pair) => CHINESE_PAIR.test(pair)),
  ];
}

/** A feature is a word tagged with its field, present or not. */
export function binaryFeatures(messages: StudyMessage[], part: Part): TrainingSet {
  const split = wordSplitter(TOKEN_RULES);
  const vocabulary = new Vocabulary();
  const examples = messages.map(({ isJunk, fields }) => {
    const features = FIELDS[part].flatMap((field) =>
      [...new Set(withChinesePairs(split(fields[field] ?? "")))].map((word) =>
        vocabulary.add(`${field}:${word}`),
      ),
    );
    return { isJunk, indices: Int32Array.from(features).sort() };
  });
  return { examples, featureCount: vocabulary.size };
}

export function hasHeaders(messages: StudyMessage[]): boolean {
  return messages.some(({ fields }) => fields.sender || fields.route);
}
