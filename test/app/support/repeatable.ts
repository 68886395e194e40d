import { deflateSync, inflateSync } from "node:zlib";
import { seededRandom } from "../../../src/eval/random.ts";

/** Node's own streams work in a thread, and so take a number of turns that depends on the machine. */
function inThisThread(convert: (bytes: Uint8Array) => Uint8Array) {
  return class extends TransformStream<Uint8Array, Uint8Array> {
    constructor() {
      super({ transform: (bytes, output) => output.enqueue(convert(bytes)) });
    }
  };
}

/** Takes chance out of what the app uses, for the rest of this test file, so that a seed always plays alike. */
export function makeRepeatable(seed: number): void {
  const random = seededRandom(seed);
  Math.random = random;
  Object.assign(crypto, { randomUUID: () => `${random()}${random()}` });
  Object.assign(globalThis, {
    CompressionStream: inThisThread(deflateSync),
    DecompressionStream: inThisThread(inflateSync),
  });
}
