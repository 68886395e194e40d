import { is, LETTER, SPACE, within } from "../characters";
import { has, NONE, orElse, past, Remainder } from "../matching";

const COMPARED_WORDS = 20;
const MAX_COMPARED_CHARS = 1500;
const MIN_WORD_CHARS = 4;

/** Whether most of a text's first words are missing from the one that is shown. */
export function differs(text: string, shown: string): bool {
  const prose = withoutUrls(text.substring(0, MAX_COMPARED_CHARS));
  let words = 0;
  let found = 0;
  for (let at = 0; at < prose.length && words < COMPARED_WORDS; ) {
    const end = pastWord(prose, at);
    if (end !== NONE) {
      words++;
      found += i32(has(shown, prose.substring(at, end)));
    }
    at = orElse(end, at + 1);
  }
  return 2 * found < words;
}

function withoutUrls(text: string): string {
  const rest = new Remainder(text);
  for (let at = 0; at < text.length; ) {
    const start =
      text.charCodeAt(at) === 0x68 ? max(past(text, at, "http:"), past(text, at, "https:")) : NONE;
    let end = start;
    while (end !== NONE && end < text.length && !is(text.charCodeAt(end), SPACE)) end++;
    at = rest.drop(at, end > start ? end : NONE);
  }
  return rest.toString();
}

/** In Chinese, Japanese and Korean, any two characters serve as a word. */
function pastWord(text: string, at: i32): i32 {
  if (within(text.charCodeAt(at), 0x3040, 0xd7ff) && within(text.charCodeAt(at + 1), 0x3040, 0xd7ff))
    return at + 2;
  let end = at;
  while (is(text.charCodeAt(end), LETTER) || within(text.charCodeAt(end), 0xc0, 0x1fff)) end++;
  return end - at < MIN_WORD_CHARS ? NONE : end;
}
