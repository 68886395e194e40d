import { domainLengthOf } from "./answers";
import { DIGIT, HOST, HYPHEN, is, isAnyOf, LETTER, SPACE, WORD } from "./characters";
import { endsInPublicSuffix } from "./host";
import { has, NONE, orElse, past, pastRun } from "./matching";
import { lowered } from "./strings";

const MAX_LABELS = 8;
const MAX_LABEL_CHARS = 63;
const MAX_LAST_LABEL_CHARS = 24;

/** The registrable domain of a lower-case host. An IP address or a bare name stands for itself. */
export function registrableDomain(host: string): string {
  return host.substring(host.length - domainLengthOf(host));
}

export function withoutFinalDot(host: string): string {
  return host.endsWith(".") ? host.substring(0, host.length - 1) : host;
}

/** The registrable domain after the last @ of an address or a Message-ID, or "". */
export function domainAfterAt(text: string): string {
  const afterAt = text.lastIndexOf("@") + 1;
  if (afterAt === 0) return "";
  const start = orElse(past(text, afterAt, "["), afterAt);
  let end = start;
  while (is(text.charCodeAt(end), HOST) || text.charCodeAt(end) > 0xa0) end++;
  return registrableDomain(withoutFinalDot(lowered(text.substring(start, end))));
}

/** The registrable domain of the first host name in free text, such as a display name, or "". */
export function domainNamedIn(text: string): string {
  if (!has(text, ".")) return "";
  for (let at = 0; at < text.length; at++) {
    const before = text.charCodeAt(at - 1);
    const end = at === 0 || is(before, SPACE) || isAnyOf(before, "@/(\"'<") ? pastHostName(text, at) : NONE;
    if (end === NONE) continue;
    const host = lowered(text.substring(at, end));
    return endsInPublicSuffix(host) ? registrableDomain(host) : "";
  }
  return "";
}

function pastHostName(text: string, start: i32): i32 {
  let end = NONE;
  for (let at = start, labels = 0; at !== NONE && labels < MAX_LABELS; labels++) {
    at = past(text, pastRun(text, at, LETTER | DIGIT | HYPHEN, 1, MAX_LABEL_CHARS), ".");
    const last = pastRun(text, at, LETTER, 2, MAX_LAST_LABEL_CHARS);
    const next = text.charCodeAt(last);
    if (last !== NONE && !is(next, WORD | HYPHEN) && !isAnyOf(next, "@")) end = last;
  }
  return end;
}
