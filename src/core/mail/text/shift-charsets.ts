// Seven-bit charsets that mail uses and TextDecoder refuses.

import { decodeBase64Run } from "../mime/transfer-encoding.ts";

/** RFC 2152: runs of base64 between + and - hold big-endian UTF-16. */
export function decodeUtf7(bytes: string): string {
  return bytes.replace(/\+([A-Za-z0-9+/]*)-?/g, (_, run: string) => {
    if (!run) return "+";
    return decodeBase64Run(run).replace(/.{1,2}/gs, (pair) =>
      pair.length < 2 ? "" : String.fromCharCode((pair.charCodeAt(0) << 8) | pair.charCodeAt(1)),
    );
  });
}

/** RFC 1557: between shift-out and shift-in stands EUC-KR without its high bits. */
export function decodeIso2022Kr(bytes: string, decodeEucKr: (bytes: string) => string): string {
  const [ascii = "", ...shifted] = bytes.replaceAll("\x1b$)C", "").split("\x0e");
  const restored = shifted.map((piece) => {
    const [korean = "", ...rest] = piece.split("\x0f");
    return korean.replace(/[!-~]/g, (byte) => String.fromCharCode(byte.charCodeAt(0) | 0x80)) + rest.join("");
  });
  return decodeEucKr(ascii + restored.join(""));
}
