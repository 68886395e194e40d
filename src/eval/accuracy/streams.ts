import { shuffler } from "d3-array";
import { type SourcedMail, textMail } from "../corpora.ts";
import { seededRandom } from "../random.ts";
import type { LabelledMail } from "../replay.ts";

export const STREAM_LENGTH = 500;
const MIXED_STREAMS = 10;

/** Each stream overlaps the one before by half. */
export function shortStreams(messages: readonly LabelledMail[]): LabelledMail[][] {
  const streams: LabelledMail[][] = [];
  for (let start = 0; start + STREAM_LENGTH <= messages.length; start += STREAM_LENGTH / 2) {
    streams.push(messages.slice(start, start + STREAM_LENGTH));
  }
  return streams;
}

/** How many messages a stream draws from each group of sources. */
export type Recipe = readonly (readonly [count: number, ...sources: string[]])[];

export const HOUSEHOLD: Recipe = [
  [200, "transactional", "newsletters"],
  [60, "hard-ham-1"],
  [40, "easy-ham-1", "list-spanish"],
  [150, "cwl", "glitchy"],
  [50, "spam-1", "spam-2"],
];

export const NEWSLETTER_READER: Recipe = [
  [220, "hard-ham-1"],
  [80, "easy-ham-1", "easy-ham-2"],
  [200, "spam-1", "spam-2"],
];

/** Seeded draws in random order, of subject and body only: the sources' headers would give the label away. */
export function mixedStreams(messages: readonly SourcedMail[], recipe: Recipe): LabelledMail[][] {
  const shuffle = shuffler(seededRandom(STREAM_LENGTH));
  const draw = ([count, ...sources]: Recipe[number]): SourcedMail[] =>
    shuffle(messages.filter(({ source }) => sources.includes(source))).slice(0, count);
  return Array.from({ length: MIXED_STREAMS }, () =>
    shuffle(recipe.flatMap(draw)).map(({ label, mail }) => ({
      label,
      mail: textMail(mail.fields, mail.fingerprint),
    })),
  );
}
