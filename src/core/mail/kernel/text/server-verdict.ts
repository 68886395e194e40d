import { isAnyOf, SPACE } from "../characters";
import { NONE, orElse, past, pastAny, pastOneOf, pastRun } from "../matching";

const VERDICTS: StaticArray<string> = ["spam", "junk"];
const MAX_DETAIL_CHARS = 12;

/** Drops the marks that a server's filter puts before the subject, such as "***SPAM***" and "[Junk 9.1]". */
export function withoutServerVerdict(subject: string): string {
  let start = 0;
  for (let end = 0; end !== NONE; end = pastMark(subject, pastRun(subject, start, SPACE))) start = end;
  return subject.substring(start);
}

function pastMark(text: string, at: i32): i32 {
  const starred = past(text, pastSpace(text, pastStars(text, at)), "spam");
  const bracketed = pastAny(text, pastSpace(text, pastOneOf(text, at, "[{")), VERDICTS);
  return max(
    pastStars(text, pastDetail(text, starred, "*")),
    pastOneOf(text, pastDetail(text, bracketed, "]}"), "]}"),
  );
}

function pastSpace(text: string, at: i32): i32 {
  return orElse(past(text, at, " "), at);
}

function pastStars(text: string, start: i32): i32 {
  let end = NONE;
  for (let at = start; at !== NONE; at = past(text, at, "*")) end = at;
  return end > start ? end : NONE;
}

function pastDetail(text: string, start: i32, closers: string): i32 {
  if (start === NONE) return NONE;
  let at = start;
  while (at < start + MAX_DETAIL_CHARS && !isAnyOf(text.charCodeAt(at), closers)) at++;
  return at;
}
