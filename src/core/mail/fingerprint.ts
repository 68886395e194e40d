import type { Reading } from "./reading.ts";

const IDENTIFYING_HEADERS = ["date", "received", "message-id", "from", "subject"] as const;
const FINGERPRINT_DIGITS = 18;

/** A cryptographic hash, so that no sender can craft a message that inherits another's rescue. */
export function fingerprint({ kernel, headers, content }: Reading): string {
  let text = IDENTIFYING_HEADERS.map((name) => headers.first(name))
    .join("\0")
    .replace(/[ \t]{2,}|\t/g, " ");
  for (const source of content.sources) text += `\0${source.trimEnd()}`;
  return kernel.sha256(text).slice(0, FINGERPRINT_DIGITS);
}
