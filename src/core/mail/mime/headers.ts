import type { Defects } from "../defect.ts";
import type { Pointer, ReadingKernel } from "../kernel.ts";
import { LIMITS } from "../limits.ts";
import { HEADER_LINES, type RepeatedHeader, type SingleHeader } from "./header-kinds.ts";

/** One message being read, shared by the readers of all its parts. */
export interface Source {
  kernel: ReadingKernel;
  bytes: string;
  headerLinesLeft: number;
  defects: Defects;
}

/** The fields of HeaderBlock in kernel/header-block.ts. */
const [TEXT, END, LINE_COUNT, IS_CUT, HAS_STRAY_LINE, IS_EMPTY] = [0, 1, 2, 3, 4, 5];
const BLANK_LINE = /\n\r?\n/g;
/** The kernel is given the bytes up to a blank line, or this many and then ever more. */
const FIRST_WINDOW_BYTES = 32_000;
/** How far it looks past the end of the headers. */
const LOOK_AHEAD_BYTES = 5000;

/** A header block. Names are lower case; values are unfolded bytes, not yet decoded. */
export class HeaderBlock {
  constructor(
    /** The whole block, in the kernel. */
    readonly pointer: Pointer,
    readonly isEmpty: boolean,
    private readonly lines: string[],
  ) {}

  /** "" if there is none. */
  first(name: SingleHeader): string {
    return this.lineOf(name);
  }

  all(name: RepeatedHeader): string[] {
    const line = this.lineOf(name);
    return line ? line.slice(0, -1).split("\0") : [];
  }

  private lineOf(name: string): string {
    return this.lines[HEADER_LINES.get(name) ?? -1] ?? "";
  }
}

/** Reads the header block at `start`, without the headers that only this copy of the message has. */
export function readHeaders(source: Source, start: number): { headers: HeaderBlock; bodyStart: number } {
  const { kernel, bytes, defects } = source;
  const block = scan(source, start);
  const lines = kernel.string(kernel.field(block, TEXT)).split("\n");
  const headers = new HeaderBlock(block, kernel.field(block, IS_EMPTY) === 1, lines);
  const end = Math.min(start + kernel.field(block, END), bytes.length);
  source.headerLinesLeft -= kernel.field(block, LINE_COUNT);
  if (kernel.field(block, HAS_STRAY_LINE)) defects.add("stray_header_line");
  if (!kernel.field(block, IS_CUT)) return { headers, bodyStart: end };
  defects.add("past_limits");
  return { headers, bodyStart: afterBlankLine(bytes, end - 1) };
}

function scan({ kernel, bytes, headerLinesLeft }: Source, start: number): Pointer {
  for (let size = FIRST_WINDOW_BYTES; ; size *= 8) {
    const window = bytes.slice(start, start + size);
    const text = kernel.put(window.slice(0, afterBlankLine(window, 0)));
    const block = kernel.run.scanHeaders(
      text,
      headerLinesLeft,
      LIMITS.headersPerPart,
      LIMITS.headerValueBytes,
    );
    if (window.length < size || kernel.field(block, END) < size - LOOK_AHEAD_BYTES) return block;
  }
}

function afterBlankLine(bytes: string, from: number): number {
  BLANK_LINE.lastIndex = from;
  return BLANK_LINE.test(bytes) ? BLANK_LINE.lastIndex : bytes.length;
}
