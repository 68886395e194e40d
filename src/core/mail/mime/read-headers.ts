import type { Defects } from "../defect.ts";
import { LIMITS } from "../limits.ts";
import { HeaderBlock } from "./headers.ts";

/** One message being read, shared by the readers of all its parts. */
export interface Source {
  bytes: string;
  headerLinesLeft: number;
  defects: Defects;
}

const HEADER_START = /(?!--)([!-9;-~]{1,100})[ \t]{0,8}:/y;
const HEADER_SOON = /(?:(?!--)[^\r\n]{1,1000}\r?\n){1,4}[A-Za-z][\w-]{1,60}: /y;
const BLANK_LINE = /\n\r?\n/g;
const FOLD = /\r?\n[ \t]+/g;
/** What mail programs and stores add to their own copy. It tells the folder, and so the label. */
const STORE_HEADER =
  /^(?:x-mozilla-|x-imap|(?:x-account-key|x-uidl?|(?:x-)?status|x-keywords|content-length|lines)$)/;

/** Reads the header block at `start`, without the headers that only this copy of the message has. */
export function readHeaders(source: Source, start: number): { headers: HeaderBlock; bodyStart: number } {
  const { bytes, defects } = source;
  const headers = new HeaderBlock();
  let position = start;
  while (position < bytes.length) {
    if (bytes[position] === "\n") return { headers, bodyStart: position + 1 };
    if (bytes.startsWith("\r\n", position)) return { headers, bodyStart: position + 2 };
    if (source.headerLinesLeft <= 0 || headers.list.length >= LIMITS.headersPerPart) {
      defects.add("past_limits");
      BLANK_LINE.lastIndex = position - 1;
      return { headers, bodyStart: BLANK_LINE.test(bytes) ? BLANK_LINE.lastIndex : bytes.length };
    }

    HEADER_START.lastIndex = position;
    const name = HEADER_START.exec(bytes)?.[1]?.toLowerCase();
    if (name === undefined) {
      HEADER_SOON.lastIndex = position;
      if (position === start || !HEADER_SOON.test(bytes)) break;
      defects.add("stray_header_line");
    }
    const end = endOfFoldedLine(source, position);
    if (name !== undefined && !STORE_HEADER.test(name)) {
      headers.add(name, unfold(bytes.slice(HEADER_START.lastIndex, end)));
    }
    position = end + 1;
  }
  return { headers, bodyStart: Math.min(position, bytes.length) };
}

function endOfFoldedLine(source: Source, start: number): number {
  const { bytes } = source;
  let end = start - 1;
  do {
    end = bytes.indexOf("\n", end + 1);
    if (end < 0) return bytes.length;
  } while (--source.headerLinesLeft > 0 && (bytes[end + 1] === " " || bytes[end + 1] === "\t"));
  return end;
}

function unfold(folded: string): string {
  // Cut again after unfolding, so that the cut does not depend on the line ending.
  const value = folded.slice(0, 2 * LIMITS.headerValueBytes);
  const line = value.includes("\n") ? value.replace(FOLD, " ") : value;
  // Byte A0 ends many UTF-8 characters, and trim() would take it for a space.
  const trimmed = line.includes("\xa0") ? line.replace(/^[ \t]+|\r$/g, "") : line.trim();
  return trimmed.slice(0, LIMITS.headerValueBytes);
}
