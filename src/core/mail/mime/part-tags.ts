import { memoized } from "../memoized.ts";
import type { Part } from "./part.ts";

const MAX_TAGGED_PARTS = 10;
const MAX_NAME_WORDS = 4;
const MAX_TAG_CHARS = 48;
const asWord = memoized((text) => text.replace(/[^a-z0-9]+/g, "_"));

/** For the shape field: the count, rounded down to a power of two, and what the first parts say of themselves. */
export function partTags(parts: readonly Part[]): string {
  let tags = `parts_${2 ** (31 - Math.clz32(parts.length))}`;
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
