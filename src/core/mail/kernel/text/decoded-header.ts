import { decodeHeader } from "../host";
import { has } from "../matching";
import { isBelow } from "../strings";

/** Raw 8-bit bytes that are not UTF-8 are taken to be in `bodyCharset`. */
export function decodedHeader(value: string, bodyCharset: string): string {
  const isPlain = isBelow(value, 0x80) && !has(value, "=?") && !has(value, "\x1b");
  return isPlain ? value : decodeHeader(value, bodyCharset);
}
