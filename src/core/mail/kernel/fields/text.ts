import { findExactly } from "../matching";
import { Reading } from "../reading";
import { decodedHeader } from "../text/decoded-header";
import { differs } from "../text/differs";
import { Disguises, readableExcerpt, readableStart } from "../text/readable";
import { withoutServerVerdict } from "../text/server-verdict";
import { BODY_CHARS, HIDDEN_CHARS, SUBJECT_CHARS } from "./budgets";

/** How much of the body's budget goes to the end of a long text. */
const BODY_END_CHARS = 800;
/** A screenful of empty lines. What follows is there for filters, not for the reader. */
const BLANK_SCREEN = "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n";
const MAX_DISGUISED_WORDS = 20;
const MAX_COMPARED_PARTS = 20;
const MAX_SEARCHED_CHARS = 20_000;

export class TextFields {
  subject: string = "";
  body: string = "";
  hidden: string = "";
}

export function textFields(reading: Reading): TextFields {
  const content = reading.content;
  const disguises = reading.disguises;
  const fields = new TextFields();
  const subject = withoutServerVerdict(decodedHeader(reading.headers.first("subject"), reading.charset));
  fields.subject = readableStart(subject, SUBJECT_CHARS, disguises);

  const inView: string[] = [];
  const unseen = content.hidden.slice();
  for (let index = 0; index < content.shown.length; index++) {
    const text = content.shown[index].trimStart();
    const end = findExactly(text, BLANK_SCREEN);
    inView.push(text.substring(0, end));
    unseen.push(text.substring(end));
  }
  const shown = inView.join("\n");
  fields.body = readableExcerpt(shown, BODY_CHARS - BODY_END_CHARS - 1, BODY_END_CHARS, disguises);

  const searched = shown.substring(0, MAX_SEARCHED_CHARS);
  for (let index = 0; index < min(content.unshownParts.length, MAX_COMPARED_PARTS); index++) {
    if (differs(content.unshownParts[index], searched)) unseen.push(content.unshownParts[index]);
  }
  const hidden = disguises.lookAlikeWords.slice(0, MAX_DISGUISED_WORDS);
  hidden.push(readableStart(unseen.join("\n"), HIDDEN_CHARS, new Disguises()));
  fields.hidden = hidden.join(" ").trim();
  return fields;
}

/** Whether a text is long enough for the start of the body. */
export function fillsBody(text: string): bool {
  return readableStart(text, BODY_CHARS, new Disguises()).length > BODY_CHARS - BODY_END_CHARS;
}
