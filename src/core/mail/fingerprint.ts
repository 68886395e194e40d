import type { Headers } from "./mime/headers.ts";
import type { Piece } from "./mime/pieces.ts";
import type { Platform } from "./platform.ts";

const IDENTIFYING_HEADERS = ["date", "received", "message-id", "from", "subject"];
const DIGITS = 18;

/**
 * A cryptographic hash, so that no sender can craft a message that inherits another's rescue. It is stored, so
 * its value for a message must never change.
 */
export function fingerprintOf(platform: Platform, headers: Headers, pieces: readonly Piece[]): string {
  // Stores fold headers differently.
  let text = IDENTIFYING_HEADERS.map((name) => headers.first(name))
    .join("\0")
    .replace(/[ \t]{2,}|\t/g, " ");
  for (const { kind, part, bytes } of pieces) {
    if (kind === "file") text += `\0${part.filename.trimEnd()}`;
    if (kind !== "subject") text += `\0${bytes.trimEnd()}`;
  }
  return platform.sha256(text).slice(0, DIGITS);
}
