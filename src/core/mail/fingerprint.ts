import type { HeaderBlock } from "./mime/headers.ts";

const IDENTIFYING_HEADERS = ["date", "received", "message-id", "from", "subject"];
const FINGERPRINT_BYTES = 9;

/** A cryptographic hash, so that no sender can craft a message that inherits another's rescue. */
export async function fingerprint(headers: HeaderBlock, partSources: string[]): Promise<string> {
  const values = IDENTIFYING_HEADERS.map((name) => headers.first(name).replace(/[ \t]+/g, " "));
  const text = [...values, ...partSources.map((source) => source.trimEnd())].join("\0");
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const bytes = new Uint8Array(digest, 0, FINGERPRINT_BYTES);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
