import type { Defects } from "../defect.ts";
import type { Pointer, ReadingKernel } from "../kernel.ts";

/** One message being read, shared by the readers of all its parts. */
export interface Source {
  kernel: ReadingKernel;
  bytes: string;
  headerLinesLeft: number;
  defects: Defects;
}

/** The fields of HeaderBlock in kernel/header-block.ts. */
const [PART_HEADERS, END, LINE_COUNT, IS_CUT, HAS_STRAY_LINE, IS_EMPTY] = [0, 1, 2, 3, 4, 5];
const BLANK_LINE = /\n\r?\n/g;
/** The kernel is given the bytes up to a blank line, or this many and then ever more. */
const FIRST_WINDOW_BYTES = 32_000;
/** How far it looks past the end of the headers. */
const LOOK_AHEAD_BYTES = 5000;

/** Values are unfolded bytes, not yet decoded, and "" where there is none. */
export interface HeaderBlock {
  /** The whole block, in the kernel. */
  pointer: Pointer;
  isEmpty: boolean;
  disposition: string;
  transferEncoding: string;
  contentTypes: string[];
}

/** Reads the header block at `start`, without the headers that only this copy of the message has. */
export function readHeaders(source: Source, start: number): { headers: HeaderBlock; bodyStart: number } {
  const { kernel, bytes, defects } = source;
  const block = scan(source, start);
  const values = kernel.list(kernel.field(block, PART_HEADERS));
  const headers = {
    pointer: block,
    isEmpty: kernel.field(block, IS_EMPTY) === 1,
    disposition: values[0] ?? "",
    transferEncoding: values[1] ?? "",
    contentTypes: values.slice(2),
  };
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
    const block = kernel.run.scanHeaders(text, headerLinesLeft);
    if (window.length < size || kernel.field(block, END) < size - LOOK_AHEAD_BYTES) return block;
  }
}

function afterBlankLine(bytes: string, from: number): number {
  BLANK_LINE.lastIndex = from;
  return BLANK_LINE.test(bytes) ? BLANK_LINE.lastIndex : bytes.length;
}
