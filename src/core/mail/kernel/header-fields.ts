import { DIGIT, is, isAnyOf, LETTER } from "./characters";
// biome-ignore lint/style/useImportType: AssemblyScript has no type imports.
import { HeaderBlock, LEFT_OUT, SERVER_VERDICT } from "./header-block";
import { decodeHeader } from "./host";
import { withoutIdentifiers } from "./identifiers";
import { contains, pastRun } from "./matching";
import { Builder } from "./strings";

const MAX_VALUE_CHARS = 100;
/** How far back a value is cut to end between words. */
const MAX_WORD_CHARS = 40;
const MAX_NAMES = 40;
const ESCAPE = 0x1b;

/** A line for each header that no other field reads. The sender's own stand last in a message, so they come first. */
export function headerLines(block: HeaderBlock, bodyCharset: string, wantedChars: i32): string {
  const lines = new Builder();
  for (let index = block.headers.length - 1; index >= 0 && lines.length <= wantedChars; index--) {
    const header = block.headers[index];
    if (header.kind & (LEFT_OUT | SERVER_VERDICT)) continue;
    const start = header.value.substring(0, 3 * MAX_VALUE_CHARS);
    const readable = header.name === "message-id" ? messageIdForm(start) : decoded(start, bodyCharset);
    lines.add(header.name).add(" ");
    lines.add(withoutIdentifiers(shortened(readable))).add("\n");
  }
  return lines.toString();
}

/** The last names in order of first use, each as one word: "h_reply_to". */
export function headerNameTags(block: HeaderBlock): string {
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

function decoded(value: string, bodyCharset: string): string {
  let isPlain = !contains(value, "=?");
  for (let at = 0; isPlain && at < value.length; at++) {
    isPlain = value.charCodeAt(at) < 0x80 && value.charCodeAt(at) !== ESCAPE;
  }
  return isPlain ? value : decodeHeader(value, bodyCharset);
}

function shortened(value: string): string {
  if (value.length <= MAX_VALUE_CHARS) return value;
  for (let end = MAX_VALUE_CHARS; end > MAX_VALUE_CHARS - MAX_WORD_CHARS; end--) {
    if (isAnyOf(value.charCodeAt(end), " \n")) return value.substring(0, end);
  }
  const splitsCharacter = (value.charCodeAt(MAX_VALUE_CHARS) & 0xfc00) === 0xdc00;
  return value.substring(0, MAX_VALUE_CHARS - i32(splitsCharacter));
}

/** The pattern of the serial number tells the program that made it: "<12.ab3@host>" gives "n.x host". */
function messageIdForm(id: string): string {
  const pieces = id.replaceAll("<", "").replaceAll(">", "").split("@", 2);
  const serial = pieces[0];
  const form = new Builder();
  for (let at = 0; at < serial.length; ) {
    const end = pastRun(serial, at, LETTER | DIGIT);
    if (end === at) form.addCode(serial.charCodeAt(at));
    else form.add(pastRun(serial, at, DIGIT) === end ? "n" : "x");
    at = max(end, at + 1);
  }
  form.add(" ");
  if (pieces.length > 1) form.add(pieces[1]);
  return form.toString();
}
