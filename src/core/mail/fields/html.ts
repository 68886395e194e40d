import type { Reading } from "../reading.ts";
import { magnitude } from "./tags.ts";

const MAX_TAGS = 80;

/** Counts, then each form of tag in order of first use. */
export function htmlField({ content, images }: Reading): string {
  if (content.html.length === 0) return "";
  const tagCount = content.html.reduce((sum, html) => sum + html.tagCount, 0);
  const imageCount = content.html.reduce((sum, html) => sum + html.imageCount, 0);
  const counts = `tags_${magnitude(tagCount)} images_${magnitude(imageCount)} remote_images_${magnitude(images.length)}`;
  const forms = content.html.flatMap((html) => html.tagForms).slice(0, MAX_TAGS);
  return [counts, ...new Set(forms)].join(" ");
}
