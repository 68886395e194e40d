import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadKernel, readMail } from "../../src/eval/assets.ts";
import { seededRandom } from "../../src/eval/random.ts";
import { deflater } from "../../src/store/deflater.ts";
import { scam } from "../thunderbird/support/letters.ts";

const deflate = deflater(loadKernel("store"));
const random = seededRandom(1);
const noise = (count: number) => Buffer.from(Array.from({ length: count }, () => 256 * random()));

function expectRoundTrip(bytes: Uint8Array) {
  expect(Buffer.compare(inflateSync(deflate(bytes)), bytes)).toBe(0);
}

test("zlib reads back any mix of noise, runs and repeats", () => {
  const piece = fc.tuple(fc.uint8Array({ maxLength: 300, size: "max" }), fc.integer({ min: 1, max: 40 }));
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) =>
    expectRoundTrip(Buffer.concat(pieces.flatMap(([bytes, times]) => Array(times).fill(bytes)))),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("zlib reads back a run of every length", () => {
  for (let length = 0; length < 600; length++) expectRoundTrip(Buffer.alloc(length, 0xff));
});

test.each([32_767, 32_768, 32_769, 500_000])("zlib reads back a repeat from %i bytes before", (distance) => {
  const ends = noise(100);
  expectRoundTrip(Buffer.concat([ends, Buffer.alloc(distance - ends.length), ends]));
  expectRoundTrip(Buffer.concat([ends, noise(distance - ends.length), ends]));
});

test("zlib reads back bytes so uneven that their best code would be too long", () => {
  const bytes = noise(400_000).map((byte) => byte | 0x80);
  for (let rare = 0, count = 1, next = 2, at = 0; rare < 18; rare++, [count, next] = [next, count + next]) {
    for (let left = count; left > 0; left--, at += 30) bytes[at] = 2 + rare;
  }
  expectRoundTrip(bytes);
});

test("a mail packs nearly as small as with zlib", () => {
  const json = Buffer.from(JSON.stringify(readMail(scam(1).raw.toString("latin1"))));
  expect(deflate(json).length / deflateSync(json).length).toBeLessThan(1.05);
});
