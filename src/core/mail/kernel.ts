import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { endsInPublicSuffix, registrableDomain } from "./domain.ts";
import { decodeHeader } from "./mime/decode-header.ts";
import { kindOfHeader } from "./mime/header-kinds.ts";
import { firstMailbox } from "./mime/mailbox.ts";
import { hidingRules } from "./style-sheet.ts";
import { foldLookAlikes } from "./text/look-alikes.ts";

/** Where a string or an object lies in the kernel's memory, until the next message. */
export type Pointer = number;

/** The functions of kernel/index.ts, where each is described. */
interface KernelFunctions {
  memory: WebAssembly.Memory;
  allocate(bytes: number): Pointer;
  freeAll(): void;
  fromUtf8(bytes: Pointer, byteCount: number, length: number): Pointer;
  sha256(bytes: Pointer, count: number): Pointer;
  scanHeaders(text: Pointer, maxLines: number): Pointer;
  newContent(): Pointer;
  addPlainText(content: Pointer, text: Pointer, isShown: boolean): void;
  addHtml(content: Pointer, html: Pointer, isShown: boolean): 0 | 1;
  shownText(content: Pointer): Pointer;
  summarise(
    headers: Pointer,
    content: Pointer,
    charset: Pointer,
    defectTags: Pointer,
    partTags: Pointer,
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
    const onText =
      (change: (text: string) => string) =>
      (text: Pointer): Pointer =>
        this.put(change(this.string(text)));
    // As declared in kernel/host.ts.
    const host = {
      kindOfHeader: (name: Pointer): number => kindOfHeader(this.string(name)),
      domainLength: (name: Pointer): number => registrableDomain(this.string(name)).length,
      endsInPublicSuffix: (name: Pointer): boolean => endsInPublicSuffix(this.string(name)),
      decodeHeader: (value: Pointer, charset: Pointer): Pointer =>
        this.put(decodeHeader(this.string(value), this.string(charset))),
      parseMailbox: (header: Pointer, charset: Pointer): Pointer => {
        const { address, name } = firstMailbox(this.string(header), this.string(charset));
        return this.put(`${address.replaceAll("\0", "\x01")}\0${name}`);
      },
      decodeEntities: (text: Pointer, isAttribute: 0 | 1): Pointer =>
        this.put((isAttribute ? decodeHTMLAttribute : decodeHTML)(this.string(text))),
      decodePercents: onText(unescape),
      composeAccents: onText((text) => text.normalize("NFC")),
      foldLookAlikes: onText((text) => {
        const found: string[] = [];
        return [foldLookAlikes(text, found), ...found].join("\0");
      }),
      hidingRules: onText((css) => hidingRules(css).flat().join("\0")),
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
