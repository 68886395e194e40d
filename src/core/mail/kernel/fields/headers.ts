import { DIGIT, LETTER } from "../characters";
import { LEFT_OUT, SERVER_VERDICT } from "../header-block";
import { pastRun } from "../matching";
import { Reading } from "../reading";
import { Builder } from "../strings";
import { cut } from "../text/cut";
import { decodedHeader } from "../text/decoded-header";
import { withoutIdentifiers } from "../text/identifiers";
import { HEADERS_CHARS } from "./budgets";

const MAX_VALUE_CHARS = 100;

/** A line for each header that no other field reads. The sender's own stand last in a message, so they come first. */
export function headersField(reading: Reading): string {
  const headers = reading.headers.headers;
  const lines = new Builder();
  for (let index = headers.length - 1; index >= 0 && lines.length <= HEADERS_CHARS; index--) {
    const header = headers[index];
    if (header.kind & (LEFT_OUT | SERVER_VERDICT)) continue;
    const start = header.value.substring(0, 3 * MAX_VALUE_CHARS);
    const readable =
      header.name === "message-id" ? messageIdForm(start) : decodedHeader(start, reading.charset);
    lines.add(header.name).add(" ");
    lines.add(withoutIdentifiers(cut(readable, MAX_VALUE_CHARS))).add("\n");
  }
  return lines.toString().trimEnd();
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
