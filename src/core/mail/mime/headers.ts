import type { Defects } from "../defect.ts";
import type { Pointer, ReadingKernel } from "../kernel.ts";
import { LIMITS } from "../limits.ts";

/** One message being read, shared by the readers of all its parts. */
export interface Source {
  kernel: ReadingKernel;
  bytes: string;
  headerLinesLeft: number;
  defects: Defects;
}

/** The fields of HeaderBlock in kernel/header-block.ts. */
const [TEXT, END, LINE_COUNT, IS_CUT, HAS_STRAY_LINE] = [0, 1, 2, 3, 4];
const BLANK_LINE = /\n\r?\n/g;
/** The kernel is given the bytes up to a blank line, or this many and then ever more. */
const FIRST_WINDOW_BYTES = 32_000;
/** How far it looks past the end of the headers. */
const LOOK_AHEAD_BYTES = 5000;

/** A header block. Names are lower case; values are unfolded bytes, not yet decoded. */
export class HeaderBlock {
  constructor(
    /** The same block in the kernel. */
    readonly pointer: Pointer,
    private readonly text: string,
  ) {}

  get isEmpty(): boolean {
    return this.text === "";
  }

  /** "" if there is none. */
  first(name: string): string {
    const start = this.text.indexOf(`\n${name}:`);
    return start < 0 ? "" : this.valueAt(start + name.length + 2);
  }

  all(name: string): string[] {
    const key = `\n${name}:`;
    const values: string[] = [];
    for (let at = this.text.indexOf(key); at >= 0; at = this.text.indexOf(key, at + 1)) {
      values.push(this.valueAt(at + key.length));
    }
    return values;
  }

  private valueAt(start: number): string {
    const end = this.text.indexOf("\n", start);
    return this.text.slice(start, end < 0 ? this.text.length : end);
  }
}

/** Reads the header block at `start`, without the headers that only this copy of the message has. */
export function readHeaders(source: Source, start: number): { headers: HeaderBlock; bodyStart: number } {
  const { kernel, bytes, defects } = source;
  const block = scan(source, start);
  const headers = new HeaderBlock(block, kernel.string(kernel.field(block, TEXT)));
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
