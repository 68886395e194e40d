import { headerKind } from "./answers";
import { BLANK, CR, HYPHEN, is, LETTER, LF, SPACE, WORD } from "./characters";
import { MAX_HEADER_VALUE_BYTES, MAX_HEADERS_PER_PART } from "./limits";
import { find, NONE, past, pastRun } from "./matching";
import { Builder, lowerSlice } from "./strings";

// The bits of ../mime/header-kinds.ts.
const OF_STORE = 1;
export const SERVER_VERDICT = 2;
export const LEFT_OUT = 4;

const MAX_NAME_CHARS = 100;
const MAX_STRAY_LINES = 4;
const MAX_STRAY_LINE_CHARS = 1000;

export class Header {
  constructor(
    /** In lower case. */
    readonly name: string,
    /** Unfolded and trimmed. */
    readonly value: string,
    readonly kind: i32,
  ) {}
}

/** ../mime/headers.ts reads the first six fields by their place. */
export class HeaderBlock {
  /** What describes a part, as a list: its disposition, its encoding and each of its content types. */
  partHeaders: string = "";
  end: i32 = 0;
  lineCount: i32 = 0;
  isCut: i32 = 0;
  hasStrayLine: i32 = 0;
  isEmpty: i32 = 0;
  readonly headers: Header[] = [];

  /** "" if there is none. */
  first(name: string): string {
    for (let index = 0; index < this.headers.length; index++) {
      if (this.headers[index].name === name) return this.headers[index].value;
    }
    return "";
  }

  all(name: string): string[] {
    const values: string[] = [];
    for (let index = 0; index < this.headers.length; index++) {
      if (this.headers[index].name === name) values.push(this.headers[index].value);
    }
    return values;
  }
}

/** Reads the headers at the start of a text, without those that only this copy of the message has. */
export function scanHeaders(text: string, maxLines: i32): HeaderBlock {
  const block = new HeaderBlock();
  let at = 0;
  while (at < text.length) {
    const bodyStart = max(past(text, at, "\n"), past(text, at, "\r\n"));
    if (bodyStart !== NONE) {
      at = bodyStart;
      break;
    }
    block.isCut = i32(block.lineCount >= maxLines || block.headers.length >= MAX_HEADERS_PER_PART);
    if (block.isCut) break;
    const nameEnd = pastName(text, at);
    const valueStart = past(text, pastRun(text, nameEnd, BLANK, 0, 8), ":");
    if (valueStart === NONE && (at === 0 || !headerFollows(text, at))) break;

    let end = at - 1;
    do end = find(text, LF, end + 1);
    while (++block.lineCount < maxLines && is(text.charCodeAt(end + 1), BLANK));

    if (valueStart === NONE) {
      block.hasStrayLine = 1;
    } else {
      const name = lowerSlice(text, at, nameEnd);
      const kind = headerKind(name);
      if (!(kind & OF_STORE))
        block.headers.push(new Header(name, unfold(text, valueStart, end, MAX_HEADER_VALUE_BYTES), kind));
    }
    at = end + 1;
  }
  block.partHeaders = partHeadersOf(block);
  block.isEmpty = i32(block.headers.length === 0);
  block.end = min(at, text.length);
  return block;
}

function partHeadersOf(block: HeaderBlock): string {
  const items = new Builder().addItem(block.first("content-disposition"));
  items.addItem(block.first("content-transfer-encoding"));
  const types = block.all("content-type");
  for (let index = 0; index < types.length; index++) items.addItem(types[index]);
  return items.toString();
}

function pastName(text: string, start: i32): i32 {
  if (past(text, start, "--") !== NONE) return NONE;
  let at = start;
  for (; at - start < MAX_NAME_CHARS; at++) {
    const code = text.charCodeAt(at);
    if (code <= 0x20 || code > 0x7e || code === 0x3a) break;
  }
  return at > start ? at : NONE;
}

/** Whether the line here is a stray one, of which a few may stand among headers. */
function headerFollows(text: string, start: i32): bool {
  for (let at = start, strays = 0; strays < MAX_STRAY_LINES; strays++) {
    const lineFeed = find(text, LF, at);
    const chars = lineFeed - at - i32(text.charCodeAt(lineFeed - 1) === CR);
    if (chars < 1 || chars > MAX_STRAY_LINE_CHARS || past(text, at, "--") !== NONE) return false;
    at = lineFeed + 1;
    const nameEnd = pastRun(text, pastRun(text, at, LETTER, 1, 1), WORD | HYPHEN, 1, 60);
    if (past(text, nameEnd, ": ") !== NONE) return true;
  }
  return false;
}

function unfold(text: string, from: i32, to: i32, maxChars: i32): string {
  // Twice the limit, so that the cut does not depend on the line ending.
  const end = min(to, from + 2 * maxChars);
  let at = from;
  let lineFeed = find(text, LF, at);
  if (lineFeed >= end) return trimmed(text, at, end, maxChars);
  const joined = new Builder();
  for (; lineFeed < end; lineFeed = find(text, LF, at)) {
    joined.add(text, at, text.charCodeAt(lineFeed - 1) === CR ? lineFeed - 1 : lineFeed).add(" ");
    at = pastRun(text, lineFeed + 1, BLANK);
  }
  return trimmed(joined.add(text, at, end).toString(), 0, joined.length, maxChars);
}

/** Byte A0 ends many UTF-8 characters, and is no space here. */
function isAsciiSpace(code: i32): bool {
  return code < 0x80 && is(code, SPACE);
}

function trimmed(text: string, from: i32, to: i32, maxChars: i32): string {
  let start = from;
  let end = to;
  while (start < end && isAsciiSpace(text.charCodeAt(start))) start++;
  while (start < end && isAsciiSpace(text.charCodeAt(end - 1))) end--;
  return text.substring(start, min(end, start + maxChars));
}
