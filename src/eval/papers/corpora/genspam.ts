import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Label } from "../../../core/lesson.ts";
import { InputError } from "../../input-error.ts";

/** A message of a corpus that has only these two fields. */
export interface LabelledText {
  label: Label;
  subject: string;
  body: string;
}

export interface GenSpam {
  adaptation: LabelledText[];
  test: LabelledText[];
}

const MESSAGE = /<MESSAGE>(.*?)<\/MESSAGE>/gs;
const SUBJECT = /<SUBJECT>(.*?)<\/SUBJECT>/s;
const BODY = /<MESSAGE_BODY>(.*?)<\/MESSAGE_BODY>/s;
/** The markup is not XML: its text has bare `&` and `<`. Quoted text is `TEXT_EMBEDDED`. */
const TEXT = /<(TEXT_NORMAL|TEXT_EMBEDDED)>(.*?)<\/\1>/gs;
const SENTENCE_MARK = /^\^ /gm;

function textOf(message: string, element: RegExp): string {
  const blocks = element.exec(message)?.[1]?.matchAll(TEXT) ?? [];
  return Array.from(blocks, ([, , text = ""]) => text.replace(SENTENCE_MARK, "").trim()).join("\n");
}

export function parseGenSpam(markup: string, label: Label): LabelledText[] {
  return Array.from(markup.matchAll(MESSAGE), ([, message = ""]) => ({
    label,
    subject: textOf(message, SUBJECT),
    body: textOf(message, BODY),
  }));
}

function readClass(path: string, label: Label): LabelledText[] {
  const messages = parseGenSpam(readFileSync(path, "latin1"), label);
  if (messages.length === 0) throw new InputError(`${path} holds no GenSpam <MESSAGE> element`);
  return messages;
}

/** Each set has its good mail first, then its junk: shuffle it for a learner that minds the order. */
export function readGenSpam(directory: string): GenSpam {
  const readSet = (name: string): LabelledText[] => [
    ...readClass(join(directory, `${name}_GEN.ems`), "good"),
    ...readClass(join(directory, `${name}_SPAM.ems`), "junk"),
  ];
  return { adaptation: readSet("adapt"), test: readSet("test") };
}
