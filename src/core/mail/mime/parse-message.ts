import type { Defects } from "../defect.ts";
import {
  MAX_BOUNDARY_CANDIDATES,
  MAX_HEADER_LINES,
  MAX_PART_DEPTH,
  MAX_PARTS,
  MAX_TEXT_BYTES,
} from "../kernel/limits.ts";
import type { ReadingKernel } from "../kernel.ts";
import type { RawMail } from "../mail.ts";
import { type HeaderBlock, readHeaders, type Source } from "./headers.ts";
import { describePart, type Part } from "./part.ts";

export interface Message {
  headers: HeaderBlock;
  root: Part;
  /** Every part, in the order of the message. */
  parts: Part[];
}

interface OpenMultipart {
  part: Part;
  boundary: string;
  depth: number;
}

/** A byte-order mark, blank lines and the mbox separator. */
const PRELUDE = /^(?:\xef\xbb\xbf)?[\r\n]{0,8}(?:>?From (?! *:)[^\n]{0,1000}\n)*/;
const MAX_BOUNDARY_LINE_BYTES = 1000;

/** Splits a message into its MIME tree in one pass. Bodies are slices: nothing is decoded or copied. */
export function parseMessage(kernel: ReadingKernel, raw: RawMail, defects: Defects): Message {
  const bytes = raw.includes("\n") ? raw : raw.slice(0, MAX_TEXT_BYTES).replaceAll("\r", "\n");
  return new TreeReader({ kernel, bytes, headerLinesLeft: MAX_HEADER_LINES, defects }).read();
}

class TreeReader {
  private readonly parts: Part[] = [];
  private readonly open: OpenMultipart[] = [];
  /** The part whose body is being passed, if any. */
  private current: Part | undefined;
  private bodyStart = 0;

  constructor(private readonly source: Source) {}

  read(): Message {
    const { bytes, defects } = this.source;
    const start = PRELUDE.exec(bytes.slice(0, 4000))?.[0].length ?? 0;
    const { headers, part: root } = this.startPart(start, "text/plain", 0);
    this.followBoundaries();
    this.endBody(bytes.length);
    if (this.open.length > 0) defects.add("unclosed_multipart");
    return { headers, root, parts: this.parts };
  }

  private followBoundaries(): void {
    const { bytes, defects } = this.source;
    let position = this.bodyStart - 1;
    for (let candidates = 0; this.open.length > 0; candidates++) {
      const newline = bytes.indexOf("\n--", position);
      if (newline < 0) return;
      if (candidates >= MAX_BOUNDARY_CANDIDATES || this.parts.length >= MAX_PARTS) {
        defects.add("past_limits");
        this.endBody(newline);
        return;
      }
      const lineEnd = bytes.indexOf("\n", newline + 1);
      position = lineEnd < 0 ? bytes.length : lineEnd;
      if (position - newline > MAX_BOUNDARY_LINE_BYTES) continue;

      const line = bytes.slice(newline + 3, position).trimEnd();
      const closed = line.endsWith("--") ? line.slice(0, -2) : undefined;
      const level = this.open.findLastIndex(({ boundary }) => boundary === line || boundary === closed);
      const multipart = this.open[level];
      if (!multipart) continue;

      this.endBody(newline);
      if (this.open.splice(level + 1).length > 0) defects.add("unclosed_multipart");
      if (multipart.boundary === line) {
        const type = multipart.part.type === "multipart/digest" ? "message/rfc822" : "text/plain";
        multipart.part.children.push(this.startPart(position + 1, type, multipart.depth + 1).part);
        position = this.bodyStart - 1;
      } else if (multipart.part.children.length > 0) {
        this.open.pop();
      }
    }
  }

  private startPart(start: number, defaultType: string, depth: number): { headers: HeaderBlock; part: Part } {
    const { headers, bodyStart } = readHeaders(this.source, start);
    const part = describePart(headers, defaultType, this.source.defects);
    this.parts.push(part);
    this.current = part;
    this.bodyStart = bodyStart;

    const boundary = part.type.startsWith("multipart/")
      ? part.parameters.get("boundary")?.trimEnd()
      : undefined;
    const holdsMessage = part.type === "message/rfc822" && part.encoding !== "base64";
    if ((boundary || holdsMessage) && depth >= MAX_PART_DEPTH) {
      this.source.defects.add("past_limits");
      this.current = undefined;
    } else if (boundary) {
      this.open.push({ part, boundary, depth });
    } else if (holdsMessage) {
      part.children.push(this.startPart(bodyStart, "text/plain", depth + 1).part);
    }
    return { headers, part };
  }

  private endBody(end: number): void {
    if (this.current) this.current.body = this.source.bytes.slice(this.bodyStart, end);
    this.current = undefined;
  }
}
