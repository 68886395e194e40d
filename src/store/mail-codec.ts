import type { Mail } from "../core/mail/mail.ts";
import type { Deflater } from "./deflater.ts";
import { joinPieces } from "./mail-pieces.ts";

const encoder = new TextEncoder();

/** By hand, since a `Response` around the stream adds much to the cost. */
async function drain(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return joinPieces(chunks);
}

async function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream: GenericTransformStream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  const [output] = await Promise.all([drain(stream.readable), writer.write(bytes), writer.close()]);
  return output;
}

export function packMail(mail: Mail, deflate: Deflater): Uint8Array {
  return deflate(encoder.encode(JSON.stringify(mail)));
}

/** Undefined when the bytes are damaged, which the format's own checksum shows. */
export async function unpackMail(packed: Uint8Array): Promise<Mail | undefined> {
  try {
    return JSON.parse(new TextDecoder().decode(await inflate(packed)));
  } catch {
    return undefined;
  }
}
