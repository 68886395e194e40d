import type { Kernel } from "./kernel.ts";

const MAX_TEXT_BYTES = 1024;
const encoder = new TextEncoder();

/** A 32-bit hash of a short text. */
export function textKey({ run, bytes, scratch }: Kernel, text: string): number {
  const { written } = encoder.encodeInto(text, bytes.subarray(scratch, scratch + MAX_TEXT_BYTES));
  return run.checksum(scratch, scratch + written) >>> 0;
}
