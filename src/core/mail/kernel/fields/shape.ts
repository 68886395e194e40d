import { DIGIT, is, LETTER, within } from "../characters";
import { HeaderBlock, SERVER_VERDICT } from "../header-block";
import { Reading } from "../reading";
import { Builder, isBelow } from "../strings";
import { TextFields } from "./text";
import { Words } from "./words";

const MAX_NAMES = 40;
const SHOUTED_LETTERS = 4;

/** Tags for how the message is built: faults, disguises, sizes, MIME parts, then header names in order. */
export function shapeField(reading: Reading, text: TextFields, defectTags: string, partTags: string): string {
  const headers = reading.headers;
  const disguises = reading.disguises;
  const tags = new Words();
  if (defectTags !== "") tags.add(defectTags);
  if (!isBelow(headers.first("from") + headers.first("subject"), 0x80)) tags.add("defect_raw_8bit_header");
  if (disguises.invisibleRuns > 0) tags.addCount("invisible", disguises.invisibleRuns);
  if (disguises.lookAlikeWords.length > 0) tags.addCount("lookalike", disguises.lookAlikeWords.length);
  if (text.hidden !== "") tags.addCount("hidden", text.hidden.length);
  if (isInCapitals(text.subject)) tags.add("subject_capitals");
  tags.addCount("subject", text.subject.length).addCount("body", text.body.length);
  return `${tags.toString()} ${partTags}${headerNameTags(headers)}`;
}

function isInCapitals(text: string): bool {
  let longest = 0;
  for (let at = 0, run = 0; at < text.length; at++) {
    if (within(text.charCodeAt(at), 0x61, 0x7a)) return false;
    run = is(text.charCodeAt(at), LETTER) ? run + 1 : 0;
    longest = max(longest, run);
  }
  return longest >= SHOUTED_LETTERS;
}

/** The last names in order of first use, each as one word: "h_reply_to". */
function headerNameTags(block: HeaderBlock): string {
  const unique = new Set<string>();
  for (let index = 0; index < block.headers.length; index++) {
    const header = block.headers[index];
    if (!(header.kind & SERVER_VERDICT)) unique.add(header.name);
  }
  const names = unique.values();
  const tags = new Builder();
  for (let index = max(0, names.length - MAX_NAMES); index < names.length; index++) {
    const name = names[index];
    tags.add(" h_");
    for (let at = 0; at < name.length; at++) {
      const code = name.charCodeAt(at);
      tags.addCode(is(code, LETTER | DIGIT) ? code : 0x5f);
    }
  }
  return tags.toString();
}
