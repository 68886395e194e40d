import { readFileSync } from "node:fs";
import type { RawMail } from "../../../core/mail/mail.ts";
import { InputError } from "../../input-error.ts";

/** A separator opens the file or follows an empty line. */
const SEPARATOR = /(?:^|(?<=\n)\r?\n)From [^\n]*\n/;
const QUOTED_FROM = /^>(>*From )/gm;

export function readMbox(path: string): RawMail[] {
  const [preamble, ...messages] = readFileSync(path, "latin1").split(SEPARATOR);
  if (preamble) throw new InputError(`${path} is not an mbox file: it does not start with a "From " line`);
  return messages.map((message) => message.replace(QUOTED_FROM, "$1"));
}
