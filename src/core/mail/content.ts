import type { Defects } from "./defect.ts";
import { MAX_PLAIN_PART_BYTES, MAX_TEXT_BYTES } from "./kernel/limits.ts";
import type { Pointer, ReadingKernel } from "./kernel.ts";
import type { Part } from "./mime/part.ts";
import { decodePart, portableBody } from "./mime/part-text.ts";
import { decodeTransfer } from "./mime/transfer-encoding.ts";

/** What a message's parts hold. */
export interface Content {
  /** Their text, in the kernel. */
  pointer: Pointer;
  /** The bytes of each text part, and the name and start of each other part. */
  sources: string[];
  /** Of the first text part that names one. */
  charset: string;
}

const LOOKS_LIKE_HTML = /<(?:html|body|div|table|font|br|p|a href)\b/i;
/** Enough to tell two attachments apart, and an unshown text from the shown one. */
const SAMPLE_BYTES = 8000;

export function readContent(kernel: ReadingKernel, root: Part, defects: Defects): Content {
  const reader = new ContentReader(kernel, defects);
  reader.visit(root, true);
  return reader.content;
}

class ContentReader {
  readonly content: Content;
  private bytesLeft = MAX_TEXT_BYTES;

  constructor(
    private readonly kernel: ReadingKernel,
    private readonly defects: Defects,
  ) {
    this.content = { pointer: kernel.run.newContent(), sources: [], charset: "" };
  }

  visit(part: Part, isShown: boolean): void {
    if (part.type === "multipart/alternative" && part.children.length > 0) {
      // The shown one goes first, so that the others cannot use up the limits.
      const chosen = part.children.findLast(holdsHtml) ?? part.children.findLast(holdsText);
      if (chosen) this.visit(chosen, isShown);
      for (const child of part.children) if (child !== chosen) this.visit(child, false);
    } else if (part.children.length > 0) {
      for (const child of part.children) this.visit(child, isShown);
    } else if (part.type.startsWith("multipart/")) {
      if (!part.body) return;
      this.defects.add("missing_boundary");
      this.readText(asText(part), isShown);
    } else if (isText(part)) {
      this.readText(part, isShown && !part.isAttachment);
    } else if (/\.s?html?$/i.test(part.filename)) {
      this.readText({ ...part, type: "text/html" }, false);
    } else {
      this.content.sources.push(part.filename, portableBody(part, SAMPLE_BYTES / 8));
    }
  }

  private readText(part: Part, isShown: boolean): void {
    const { content, kernel } = this;
    const isHtml = part.type === "text/html";
    const partLimit = isHtml
      ? MAX_TEXT_BYTES / (isShown ? 1 : 10)
      : isShown
        ? MAX_PLAIN_PART_BYTES
        : SAMPLE_BYTES;
    const maxBytes = Math.min(partLimit, this.bytesLeft);
    const body = portableBody(part, maxBytes);
    this.bytesLeft -= body.length;
    if (isShown && body.length >= maxBytes - 1) this.defects.add("past_limits");
    const bytes = decodeTransfer(body, part.encoding);
    content.sources.push(bytes);
    const { text, charset } = decodePart(part, bytes, this.defects);
    content.charset ||= charset;

    if (!isHtml) kernel.run.addPlainText(content.pointer, kernel.put(text), isShown);
    else if (!kernel.run.addHtml(content.pointer, kernel.put(text), isShown)) this.defects.add("past_limits");
  }
}

function isText(part: Part): boolean {
  return part.type.startsWith("text/");
}

function hasBody(part: Part): boolean {
  return part.body.length > MAX_PLAIN_PART_BYTES || part.body.trim() !== "";
}

function holdsHtml(part: Part): boolean {
  return (part.type === "text/html" && hasBody(part)) || part.children.some(holdsHtml);
}

function holdsText(part: Part): boolean {
  return (part.type === "text/plain" && hasBody(part)) || part.children.some(holdsText);
}

/** A multipart whose boundary never appears. Its body usually still names the type and encoding meant. */
function asText(part: Part): Part {
  const start = part.body.slice(0, SAMPLE_BYTES);
  const encoding = /^content-transfer-encoding: *(quoted-printable|base64)/im.exec(start)?.[1]?.toLowerCase();
  const innerHeaders = /^(?:[^\n]*\n){0,8}?--[^\n]*\n(?:content-[^\n]*\n(?:[ \t][^\n]*\n)*)+\r?\n/i.exec(
    start,
  )?.[0];
  return {
    ...part,
    type: LOOKS_LIKE_HTML.test(start) ? "text/html" : "text/plain",
    encoding: (innerHeaders && encoding) || part.encoding,
    body: part.body.slice(innerHeaders?.length ?? 0),
  };
}
