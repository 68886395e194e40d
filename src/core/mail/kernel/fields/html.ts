import { Reading } from "../reading";
import { Words } from "./words";

/** Counts, then each form of tag in order of first use. */
export function htmlField(reading: Reading): string {
  const content = reading.content;
  if (!content.hasHtml) return "";
  const tags = new Words().addCount("tags", content.tagCount).addCount("images", content.imageCount);
  tags.addCount("remote_images", reading.images.length);
  for (let index = 0; index < content.tagForms.length; index++) tags.add(content.tagForms[index]);
  return tags.toString();
}
