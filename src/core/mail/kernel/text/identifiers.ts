import { DIGIT, is, isAnyOf, LETTER, WORD } from "../characters";
import { NONE, orElse, past, pastAny, pastOneOf, pastRun, Remainder } from "../matching";

const WEEKDAYS: StaticArray<string> = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
// biome-ignore format: one line.
const MONTHS: StaticArray<string> = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MIN_SERIAL_CHARS = 10;
const MAX_LETTERS_BEFORE_DIGIT = 40;
/** Longer than any part of a version. */
const MIN_SERIAL_DIGITS = 6;

/** Drops dates, times and serial numbers, which would teach the model when mail came rather than what it is. */
export function withoutIdentifiers(text: string): string {
  for (let at = 0; at < text.length; at++) {
    if (is(text.charCodeAt(at), DIGIT)) return withoutSerials(withoutMoments(text));
  }
  return text;
}

function withoutSerials(text: string): string {
  const rest = new Remainder(text);
  for (let at = 0; at < text.length; ) {
    const end = pastRun(text, at, LETTER | DIGIT);
    const firstDigit = pastRun(text, at, LETTER, 0, MAX_LETTERS_BEFORE_DIGIT);
    const isSerial = end - at >= MIN_SERIAL_CHARS && is(text.charCodeAt(firstDigit), DIGIT);
    if (isSerial && !is(text.charCodeAt(at - 1), WORD)) rest.drop(at, end);
    else for (at = firstDigit; at < end; ) at = rest.drop(at, pastRun(text, at, DIGIT, MIN_SERIAL_DIGITS));
    at = end + 1;
  }
  return rest.toString();
}

function withoutMoments(text: string): string {
  const rest = new Remainder(text);
  for (let at = 0; at < text.length; ) {
    // A weekday and a month both have three letters, and then a space or a comma.
    const fourth = text.charCodeAt(at + 3);
    if (is(text.charCodeAt(at), DIGIT) || fourth === 0x20 || fourth === 0x2c)
      at = rest.drop(at, pastMoment(text, at));
    else at++;
  }
  return rest.toString();
}

function pastMoment(text: string, at: i32): i32 {
  if (is(text.charCodeAt(at), DIGIT)) {
    // Most numbers are ruled out by what follows them.
    if (!isAnyOf(text.charCodeAt(pastRun(text, at, DIGIT, 1, 4)), " -/:")) return NONE;
    return max(pastDayFirst(text, at), max(pastNumericDate(text, at), pastTime(text, at)));
  }
  const weekdayEnd = pastAny(text, at, WEEKDAYS);
  const start = orElse(pastSome(text, orElse(past(text, weekdayEnd, ","), weekdayEnd), " "), at);
  return max(pastDayFirst(text, start), pastMonthFirst(text, start));
}

function pastSome(text: string, start: i32, characters: string): i32 {
  let at = pastOneOf(text, start, characters);
  while (pastOneOf(text, at, characters) !== NONE) at++;
  return at;
}

function pastDigits(text: string, at: i32, count: i32): i32 {
  return pastRun(text, at, DIGIT, count, count);
}

/** "5 Jan 2026" or "05-Jan-26". */
function pastDayFirst(text: string, at: i32): i32 {
  const month = pastSome(text, pastRun(text, at, DIGIT, 1, 2), " -");
  return pastRun(text, pastSome(text, pastAny(text, month, MONTHS), " -"), DIGIT, 2, 4);
}

/** "Jan 5" or "Jan 5, 2026". */
function pastMonthFirst(text: string, at: i32): i32 {
  const dayEnd = pastRun(text, pastSome(text, pastAny(text, at, MONTHS), " "), DIGIT, 1, 2);
  if (is(text.charCodeAt(dayEnd), WORD)) return NONE;
  const year = max(past(text, dayEnd, " "), past(text, dayEnd, ", "));
  return orElse(pastDigits(text, year, 4), dayEnd);
}

/** "2026-01-05T" or "2026/01/05". */
function pastNumericDate(text: string, at: i32): i32 {
  const month = pastOneOf(text, pastDigits(text, at, 4), "-/");
  const end = pastDigits(text, pastOneOf(text, pastDigits(text, month, 2), "-/"), 2);
  return orElse(past(text, end, "t"), end);
}

/** "9:41:00" or "09:41:00 +0100". */
function pastTime(text: string, at: i32): i32 {
  const minutes = past(text, pastRun(text, at, DIGIT, 1, 2), ":");
  const end = pastDigits(text, past(text, pastDigits(text, minutes, 2), ":"), 2);
  const zone = past(text, end, " ");
  return orElse(pastDigits(text, orElse(pastOneOf(text, zone, "-+"), zone), 4), end);
}
