import type { Findings } from "../findings.ts";
import { memoized } from "../memoized.ts";
import type { Part } from "../mime/part.ts";
import type { TextFields } from "./text.ts";
import { countTag } from "./words.ts";

const MAX_HEADER_NAMES = 40;
const MAX_TAGGED_PARTS = 10;
const MAX_NAME_WORDS = 4;
const MAX_TAG_CHARS = 48;
const asWord = memoized((text) => text.replace(/[^a-z0-9]+/g, "_"));

/** Tags for how the message is built: faults, disguises, sizes, MIME parts, then header names in order. */
export function shapeField({ headers, parts, defects, disguises }: Findings, text: TextFields): string {
  const tags = [...defects].map((defect) => `defect_${defect}`);
  if (/[\x80-\xff]/.test(headers.first("from") + headers.first("subject")))
    tags.push("defect_raw_8bit_header");
  if (disguises.invisibleRuns > 0) tags.push(countTag("invisible", disguises.invisibleRuns));
  if (disguises.lookAlikeWords.length > 0) tags.push(countTag("lookalike", disguises.lookAlikeWords.length));
  if (text.hidden) tags.push(countTag("hidden", text.hidden.length));
  if (!/[a-z]/.test(text.subject) && /[A-Z]{4}/.test(text.subject)) tags.push("subject_capitals");
  tags.push(countTag("subject", text.subject.length), countTag("body", text.body.length), partTags(parts));
  const names = new Set<string>();
  for (const { kind } of headers.list) if (!kind.isServerVerdict) names.add(kind.tag);
  return tags.concat([...names].slice(-MAX_HEADER_NAMES)).join(" ");
}

/** Counts, then each form of tag in order of first use. */
export function htmlField({ content: { pages }, images }: Findings): string {
  if (pages.length === 0) return "";
  const total = (count: "tagCount" | "imageCount"): number =>
    pages.reduce((sum, page) => sum + page[count], 0);
  return [
    countTag("tags", total("tagCount")),
    countTag("images", total("imageCount")),
    countTag("remote_images", images.length),
    ...new Set(pages.flatMap(({ tagForms }) => tagForms)),
  ].join(" ");
}

/** The count, and what the first parts say of themselves. */
function partTags(parts: readonly Part[]): string {
  let tags = countTag("parts", parts.length);
  for (const { type, charset, encoding, isAttachment, filename } of parts.slice(0, MAX_TAGGED_PARTS)) {
    tags += tag("type", type) + tag("charset", charset) + tag("encoding", encoding);
    if (isAttachment) tags += " attached";
    if (filename) tags += nameTags(filename.slice(-200).toLowerCase());
  }
  return tags;
}

function nameTags(name: string): string {
  const [, stem = name, extension = ""] = /^(.*)\.(\w{1,8})$/.exec(name) ?? [];
  const words = (stem.match(/\p{L}{2,20}/gu) ?? []).slice(0, MAX_NAME_WORDS);
  return tag("extension", extension) + words.map((word) => ` name_${word}`).join("");
}

/** A space and one word of a-z, 0-9 and underscores. The value is in lower case. */
function tag(name: string, value: string): string {
  return value && ` ${asWord(`${name}_${value}`.slice(0, MAX_TAG_CHARS))}`;
}
