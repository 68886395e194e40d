import { decodeHTML } from "entities/decode";
import { decodeHeader } from "../mime/decode-header.ts";
import type { Reading } from "../reading.ts";
import { noDisguises, readableExcerpt, readableStart } from "../text/readable.ts";
import { BODY_END_CHARS, FIELD_BUDGET_CHARS } from "./budgets.ts";

export interface TextFields {
  subject: string;
  body: string;
  hidden: string;
}

/** The mark that a server's filter puts before the subject. */
const VERDICT_PREFIX = /^(?:\s*(?:\*+ ?spam[^*]{0,12}\*+|[[{] ?(?:spam|junk)[^\]}]{0,12}[\]}]))+/i;
/** A screenful of empty lines. What follows is there for filters, not for the reader. */
const BLANK_SCREEN = "\n".repeat(25);
const COMPARED_WORDS = 20;
const MAX_DISGUISED_WORDS = 20;

export function textFields({ headers, content, disguises }: Reading): TextFields {
  const fullSubject = decodeHeader(headers.first("subject"), content.charset).replace(VERDICT_PREFIX, "");
  const subject = readableStart(fullSubject, FIELD_BUDGET_CHARS.subject, disguises);

  const pieces = content.shown.map(splitAtBlankScreen);
  const shown = pieces.map(([inView]) => inView).join("\n");
  const body = readableExcerpt(
    shown,
    FIELD_BUDGET_CHARS.body - BODY_END_CHARS - 1,
    BODY_END_CHARS,
    disguises,
  );

  const unseen = [
    ...content.hidden,
    ...pieces.map(([, outOfView]) => outOfView),
    ...content.unshownParts.filter((text) => differs(text, shown)),
  ];
  const hidden = readableStart(unseen.join("\n"), FIELD_BUDGET_CHARS.hidden, noDisguises());
  return {
    subject,
    body,
    hidden: [...disguises.lookAlikeWords.slice(0, MAX_DISGUISED_WORDS), hidden].join(" ").trim(),
  };
}

/** Whether the text that HTML has shown so far, with its entities still encoded, fills the start of the body. */
export function fillsBody(shown: string): boolean {
  const { body } = FIELD_BUDGET_CHARS;
  return readableStart(decodeHTML(shown), body, noDisguises()).length > body - BODY_END_CHARS;
}

function splitAtBlankScreen(part: string): [inView: string, outOfView: string] {
  const text = part.trimStart();
  const index = text.indexOf(BLANK_SCREEN);
  return index < 0 ? [text, ""] : [text.slice(0, index), text.slice(index)];
}

/** Whether most of a text's first words are missing from the one that is shown. */
function differs(text: string, shown: string): boolean {
  const prose = text.slice(0, 1500).replace(/https?:\S+/g, "");
  const words = (prose.match(/[A-Za-z\u00c0-\u1fff]{4,}|[\u3040-\ud7ff]{2}/g) ?? []).slice(0, COMPARED_WORDS);
  const start = shown.slice(0, 20_000);
  return 2 * words.filter((word) => start.includes(word)).length < words.length;
}
