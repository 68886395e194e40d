// Headers that list their items in angle brackets.
import { MAX_REFERENCES } from "../limits.ts";
import { decodeHeader } from "./decode-header.ts";
import type { Headers } from "./headers.ts";

const MESSAGE_ID = /(?<=<)[^\s<>]{1,250}(?=>)/g;
/** A longer address is left out, since a cut one would not work. */
const UNSUBSCRIBE_ADDRESSES = [
  /(?<=^|[<,])https?:\/\/[^<>]{1,1000}(?=>|$)/i,
  /(?<=^|[<,])mailto:[^<>]{1,400}(?=>|$)/i,
];

/** Message-IDs without angle brackets, nearest first. */
export function readReferences(headers: Headers): string[] {
  const idsIn = (name: string): string[] => headers.first(name).match(MESSAGE_ID) ?? [];
  return [...new Set(idsIn("in-reply-to").concat(idsIn("references").reverse()))].slice(0, MAX_REFERENCES);
}

/** RFC 2369. White space in an address comes from folding. */
export function readUnsubscribe(headers: Headers): string[] {
  const header = decodeHeader(headers.first("list-unsubscribe"), "").replace(/\s+/g, "");
  return header ? UNSUBSCRIBE_ADDRESSES.flatMap((pattern) => pattern.exec(header)?.[0] ?? []) : [];
}
