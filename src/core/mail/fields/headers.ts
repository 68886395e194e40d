import { memoized } from "../memoized.ts";
import { decodeHeader } from "../mime/decode-header.ts";
import type { Reading } from "../reading.ts";
import { cut } from "../text/readable.ts";
import { FIELD_BUDGET_CHARS } from "./budgets.ts";
import { withoutIdentifiers } from "./identifiers.ts";
import { isServerVerdict } from "./server-verdicts.ts";

/** Headers that other fields read, and those that hold only a time, a signature or a serial number. */
const LEFT_OUT =
  /^(?:subject|from|sender|reply-to|return-path|references|in-reply-to|thread-(?:index|topic)|content-type|content-transfer-encoding|mime-version|autocrypt|(?:x-)?face|expires|list-(?:help|post|subscribe|archive|owner))$|^arc-|^x-gm-|^x-google-|received|authentication-results|signature|date|time/;
const MAX_VALUE_CHARS = 100;

const isLeftOut = memoized((name) => LEFT_OUT.test(name) || isServerVerdict(name));

/** A line for each remaining header. The sender's own stand last in a message, so they come first here. */
export function headersField({ headers, content }: Reading): string {
  let text = "";
  for (const { name, value } of headers.list.toReversed()) {
    if (text.length > FIELD_BUDGET_CHARS.headers) break;
    if (isLeftOut(name)) continue;
    const readable =
      name === "message-id"
        ? messageIdForm(value)
        : decodeHeader(value.slice(0, 3 * MAX_VALUE_CHARS), content.charset);
    text += `${name} ${withoutIdentifiers(cut(readable, MAX_VALUE_CHARS))}\n`;
  }
  return text.trimEnd();
}

/** The pattern of the serial number tells the program that made it: "<12.ab3@host>" gives "n.x host". */
function messageIdForm(id: string): string {
  const [serial = "", host = ""] = id.slice(0, 300).replace(/[<>]/g, "").split("@");
  return `${serial.replace(/[a-z\d]+/gi, (run) => (/\D/.test(run) ? "x" : "n"))} ${host}`;
}
