import type { Mail } from "../core/mail/mail.ts";

async function through(stream: GenericTransformStream, bytes: Uint8Array): Promise<ArrayBuffer> {
  const writer = stream.writable.getWriter();
  const [output] = await Promise.all([
    new Response(stream.readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  return output;
}

export async function packMail(mail: Mail): Promise<Uint8Array> {
  const json = new TextEncoder().encode(JSON.stringify(mail));
  return new Uint8Array(await through(new CompressionStream("deflate"), json));
}

/** Undefined when the bytes are damaged, which the format's own checksum shows. */
export async function unpackMail(packed: Uint8Array): Promise<Mail | undefined> {
  try {
    return JSON.parse(new TextDecoder().decode(await through(new DecompressionStream("deflate"), packed)));
  } catch {
    return undefined;
  }
}
