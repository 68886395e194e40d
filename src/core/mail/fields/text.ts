import type { Findings } from "../findings.ts";
import { noDisguises, readableExcerpt, readableStart } from "../text/readable.ts";
import { BUDGETS } from "./budgets.ts";

/** How much of the body's budget goes to the end of a long text. */
const BODY_END_CHARS = 800;
/** A screenful of empty lines. What follows is there for filters, not for the reader. */
const BLANK_SCREEN = "\n".repeat(25);
const MAX_DISGUISED_WORDS = 20;
const MAX_COMPARED_PARTS = 20;
const MAX_SEARCHED_CHARS = 20_000;
const MAX_COMPARED_CHARS = 1500;
const COMPARED_WORDS = 20;
/** In Chinese, Japanese and Korean, any two characters serve as a word. */
const WORD = /[\u3040-\ud7ff]{2}|[A-Za-z\xc0-\u1fff]{4,}/g;

export interface TextFields {
  subject: string;
  body: string;
  hidden: string;
}

export function textFields({ subject: wholeSubject, content, disguises }: Findings): TextFields {
  const subject = readableStart(wholeSubject, BUDGETS.subject, disguises);
  const unseen = content.pages.map(({ hidden }) => hidden);
  const inView = content.shown.map((whole) => {
    const text = whole.trimStart();
    const end = text.indexOf(BLANK_SCREEN);
    if (end < 0) return text;
    unseen.push(text.slice(end));
    return text.slice(0, end);
  });
  const shown = inView.join("\n");
  const body = readableExcerpt(shown, BUDGETS.body - BODY_END_CHARS - 1, BODY_END_CHARS, disguises);

  const searched = shown.slice(0, MAX_SEARCHED_CHARS);
  unseen.push(...content.unshown.slice(0, MAX_COMPARED_PARTS).filter((text) => differs(text, searched)));
  const hidden = disguises.lookAlikeWords.slice(0, MAX_DISGUISED_WORDS);
  if (unseen.length > 0) hidden.push(readableStart(unseen.join("\n"), BUDGETS.hidden, noDisguises()));
  return { subject, body, hidden: hidden.join(" ").trim() };
}

/** Whether most of a text's first words are missing from the one that is shown. */
function differs(text: string, shown: string): boolean {
  const prose = text.slice(0, MAX_COMPARED_CHARS).replace(/https?:\S+/g, "");
  const words = (prose.match(WORD) ?? []).slice(0, COMPARED_WORDS);
  return 2 * words.filter((word) => shown.includes(word)).length < words.length;
}
