import { createSHA256 } from "hash-wasm";
import type { Platform } from "../core/mail/platform.ts";

/** `crypto.subtle` answers only later, and JavaScript hashes too slowly without a JIT, hence the library. */
export async function loadPlatform(): Promise<Platform> {
  const hasher = await createSHA256();
  const parser = new DOMParser();
  return {
    parseHtml: (html) => {
      const document = parser.parseFromString(html, "text/html");
      return { root: document.documentElement, select: (selector) => document.querySelectorAll(selector) };
    },
    sha256: (text) => hasher.init().update(text).digest(),
  };
}
