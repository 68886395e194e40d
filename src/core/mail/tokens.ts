import type { Address, Kernel } from "../model/kernel.ts";
import { FIELD_NAMES, type FieldName } from "./mail.ts";

export interface TokenRules {
  keepPunctuation: boolean;
  /** Longer words are dropped. */
  maxWordLength: number;
  /** A field is read this far, so that padding adds nothing. */
  maxTokens: number;
}

export const SHIPPED_TOKEN_RULES: TokenRules = { keepPunctuation: true, maxWordLength: 64, maxTokens: 1000 };

/** A body's 100th token counts half as much as its first, so text added at the end cannot win by length. */
const BODY_FADE_PER_TOKEN = 0.01;
/** In these, a host name or an address is one token. */
const NAME_FIELDS = new Set<FieldName>(["sender", "route", "headers", "links"]);

/** One field's token records in the kernel's memory, valid until that field is read again. */
export interface Tokens {
  field: FieldName;
  from: Address;
  to: Address;
}

export type MailTokens = Record<FieldName, Tokens>;

export interface Token {
  text: string;
  /** Whether white space or dropped text stands before it. */
  afterGap: boolean;
  wordKey: number;
  /** 0 when the field has had this token and the one before it already. */
  pairKey: number;
  /** How much it counts in a score; 1 at the start of the field. */
  emphasis: number;
  /** What it added to the reading that was taken of it last. */
  share: number;
}

// The layout of kernel/token.ts.
const TOKEN_BYTES = 24;
const [WORD, PAIR, START, END, SHARE, EMPHASIS] = [0, 4, 8, 12, 16, 20];
const TEXT_BYTES_PER_TOKEN = 16;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Folds case and NFKC, and splits text into hashed words. Scripts without spaces are split by character. */
export class Tokenizer {
  readonly #kernel: Kernel;
  readonly #rules: TokenRules;
  readonly #buffers: Partial<Record<FieldName, { index: number; text: Uint8Array; records: Address }>> = {};

  constructor(kernel: Kernel, rules: TokenRules = SHIPPED_TOKEN_RULES) {
    this.#kernel = kernel;
    this.#rules = rules;
  }

  read(field: FieldName, text: string): Tokens {
    const { keepPunctuation, maxWordLength, maxTokens } = this.#rules;
    this.#buffers[field] ??= {
      index: FIELD_NAMES.indexOf(field),
      text: this.#kernel.allocate(Uint8Array, maxTokens * TEXT_BYTES_PER_TOKEN),
      records: this.#kernel.allocate(Uint8Array, (maxTokens + 1) * TOKEN_BYTES).byteOffset,
    };
    const { index, text: buffer, records } = this.#buffers[field];
    const start = buffer.byteOffset;
    const end = start + this.#writeFolded(text.slice(0, buffer.length), buffer);
    const to = this.#kernel.run.scanTokens(
      start,
      end,
      records,
      maxTokens,
      index,
      keepPunctuation,
      NAME_FIELDS.has(field),
      maxWordLength,
      field === "body" ? BODY_FADE_PER_TOKEN : 0,
    );
    return { field, from: records, to };
  }

  /** Returns the number of bytes. Most text is ASCII, which the kernel folds far faster. */
  #writeFolded(text: string, buffer: Uint8Array): number {
    const { read, written } = encoder.encodeInto(text, buffer);
    if (read !== text.length || written !== read)
      return encoder.encodeInto(text.normalize("NFKC").toLowerCase(), buffer).written;
    this.#kernel.run.lowerAscii(buffer.byteOffset, buffer.byteOffset + written);
    return written;
  }

  readAll(fields: Record<FieldName, string>): MailTokens {
    const tokens = {} as MailTokens;
    for (const field of FIELD_NAMES) tokens[field] = this.read(field, fields[field]);
    return tokens;
  }

  /** The tokens as plain data, for explanations. The last is the empty one that ends every field. */
  list({ from, to }: Tokens): Token[] {
    const { bytes } = this.#kernel;
    const view = new DataView(bytes.buffer);
    const tokens: Token[] = [];
    for (let at = from, previousEnd = 0; at < to; at += TOKEN_BYTES) {
      const start = view.getUint32(at + START, true);
      const end = view.getUint32(at + END, true);
      tokens.push({
        text: decoder.decode(bytes.subarray(start, end)),
        afterGap: start !== previousEnd,
        wordKey: view.getUint32(at + WORD, true),
        pairKey: view.getUint32(at + PAIR, true),
        emphasis: view.getFloat32(at + EMPHASIS, true),
        share: view.getFloat32(at + SHARE, true),
      });
      previousEnd = end;
    }
    return tokens;
  }

  words(text: string): string[] {
    return this.list(this.read("body", text))
      .slice(0, -1)
      .map((token) => token.text);
  }
}
