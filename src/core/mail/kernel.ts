import { registrableDomain } from "./domain.ts";
import { fillsBody } from "./fields/text.ts";
import { hidingRules } from "./html/style-sheet.ts";
import { decodeHeader } from "./mime/decode-header.ts";
import { kindOfHeader } from "./mime/header-kinds.ts";

/** Where a string or an object lies in the kernel's memory, until the next message. */
export type Pointer = number;

/** The functions of kernel/index.ts, where each is described. */
interface KernelFunctions {
  memory: WebAssembly.Memory;
  allocate(bytes: number): Pointer;
  freeAll(): void;
  fromUtf8(bytes: Pointer, byteCount: number, length: number): Pointer;
  sha256(bytes: Pointer, count: number): Pointer;
  scanHeaders(text: Pointer, maxLines: number, maxHeaders: number, maxValueChars: number): Pointer;
  headerLines(block: Pointer, bodyCharset: Pointer, wantedChars: number): Pointer;
  headerNameTags(block: Pointer): Pointer;
  routeLines(block: Pointer): Pointer;
  isOnRoute(block: Pointer, domain: Pointer): 0 | 1;
  withoutIdentifiers(text: Pointer): Pointer;
  scanHtml(
    html: Pointer,
    maxTags: number,
    maxDepth: number,
    maxLinks: number,
    maxImages: number,
    bodyChars: number,
  ): Pointer;
}

const MAX_BYTES_PER_CHAR = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-16le", { ignoreBOM: true });

/** One instance of the WebAssembly kernel that reads mail, with the means to pass strings in and out. */
export class ReadingKernel {
  readonly run: KernelFunctions;
  #view = new Int32Array(0);

  constructor(module: WebAssembly.Module) {
    const host = {
      kindOfHeader: (name: Pointer): number => kindOfHeader(this.string(name)),
      domainLength: (name: Pointer): number => registrableDomain(this.string(name)).length,
      decodeHeader: (value: Pointer, charset: Pointer): Pointer =>
        this.put(decodeHeader(this.string(value), this.string(charset))),
      hidingRules: (css: Pointer): Pointer => this.put(hidingRules(this.string(css)).flat().join("\0")),
      fillsBody: (shown: Pointer): boolean => fillsBody(this.string(shown)),
    };
    this.run = new WebAssembly.Instance(module, { host }).exports as unknown as KernelFunctions;
  }

  get memoryBytes(): number {
    return this.#words().byteLength;
  }

  put(text: string): Pointer {
    const { bytes, count } = this.#encode(text);
    return this.run.fromUtf8(bytes, count, text.length);
  }

  string(pointer: Pointer): string {
    // A string's size in bytes stands just before it.
    const bytes = this.field(pointer, -1);
    return bytes === 0 ? "" : decoder.decode(new Uint8Array(this.#words().buffer, pointer, bytes));
  }

  /** A string in which a zero ends each item. */
  list(pointer: Pointer): string[] {
    return this.string(pointer).split("\0").slice(0, -1);
  }

  /** An object's field, by its place. */
  field(object: Pointer, place: number): number {
    return this.#words()[(object >>> 2) + place] ?? 0;
  }

  /** Of the text's UTF-8, in hexadecimal. */
  sha256(text: string): string {
    const { bytes, count } = this.#encode(text);
    return this.string(this.run.sha256(bytes, count));
  }

  #encode(text: string): { bytes: Pointer; count: number } {
    const room = MAX_BYTES_PER_CHAR * text.length;
    const bytes = this.run.allocate(room);
    return {
      bytes,
      count: encoder.encodeInto(text, new Uint8Array(this.#words().buffer, bytes, room)).written,
    };
  }

  /** A view is emptied when the memory grows. */
  #words(): Int32Array {
    if (this.#view.length === 0) this.#view = new Int32Array(this.run.memory.buffer);
    return this.#view;
  }
}
