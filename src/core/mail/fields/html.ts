import type { Reading } from "../reading.ts";
import { magnitude } from "./tags.ts";

const MAX_TAGS = 80;
const MAX_ATTRIBUTES_CHARS = 600;
const VALUE = /=\s{0,8}(?:"[^"]*"?|'[^']*'?|\S*)/g;

/** Counts, then each kind of tag in order of first use, joined to its attribute names: "a_href_target". */
export function htmlField({ content, images }: Reading): string {
  if (content.html.length === 0) return "";
  const tagCount = content.html.reduce((sum, html) => sum + html.tagCount, 0);
  const imageCount = content.html.reduce((sum, html) => sum + html.imageUrls.length, 0);
  const tags = new Set([
    `tags_${magnitude(tagCount)}`,
    `images_${magnitude(imageCount)}`,
    `remote_images_${magnitude(images.length)}`,
  ]);
  for (const { name, attributes } of content.html
    .flatMap((html) => html.distinctTags.slice(0, MAX_TAGS))
    .slice(0, MAX_TAGS)) {
    const words = `${name} ${attributes.slice(0, MAX_ATTRIBUTES_CHARS).replace(VALUE, " ")}`
      .toLowerCase()
      .match(/[a-z\d]{1,16}/g);
    if (words) tags.add(words.slice(0, 4).join("_"));
  }
  return [...tags].join(" ");
}
