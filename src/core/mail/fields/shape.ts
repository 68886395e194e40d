import type { Part } from "../mime/part.ts";
import type { Reading } from "../reading.ts";
import { magnitude, tag } from "./tags.ts";
import type { TextFields } from "./text.ts";

const MAX_PARTS = 10;
const MAX_NAME_WORDS = 4;

/** Tags for how the message is built: faults, disguises, sizes, MIME parts, then header names in order. */
export function shapeField(
  { kernel, headers, parts, defects, disguises }: Reading,
  text: TextFields,
): string {
  const tags = [...defects].map((defect) => `defect_${defect}`);
  if (disguises.invisibleRuns > 0) tags.push(`invisible_${magnitude(disguises.invisibleRuns)}`);
  if (disguises.lookAlikeWords.length > 0)
    tags.push(`lookalike_${magnitude(disguises.lookAlikeWords.length)}`);
  if (text.hidden) tags.push(`hidden_${magnitude(text.hidden.length)}`);
  if (/[A-Z]{4}/.test(text.subject) && !/[a-z]/.test(text.subject)) tags.push("subject_capitals");
  tags.push(`subject_${magnitude(text.subject.length)}`, `body_${magnitude(text.body.length)}`);
  tags.push(`parts_${magnitude(parts.length)}`, ...parts.slice(0, MAX_PARTS).flatMap(partTags));
  return tags.join(" ") + kernel.string(kernel.run.headerNameTags(headers.pointer));
}

function partTags({ type, charset, encoding, isAttachment, filename }: Part): string[] {
  const tags = [tag("type", type)];
  if (charset) tags.push(tag("charset", charset));
  if (encoding) tags.push(tag("encoding", encoding));
  if (isAttachment) tags.push("attached");
  if (filename) {
    const name = filename.slice(-200).toLowerCase();
    const [, stem = name, extension] = /^(.*)\.(\w{1,8})$/.exec(name) ?? [];
    if (extension) tags.push(tag("extension", extension));
    const words = stem.match(/\p{L}{2,20}/gu) ?? [];
    tags.push(...words.slice(0, MAX_NAME_WORDS).map((word) => `name_${word}`));
  }
  return tags;
}
