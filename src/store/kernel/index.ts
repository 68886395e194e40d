// AssemblyScript: compresses to the zlib format (RFC 1950), for any standard decoder to read.
import { beginBits, endBits, writeBits } from "./bits";
import { writeBlock } from "./block";
import { findSteps, STEP_BYTES } from "./matches";

const ZLIB_HEADER = 0x0178;
const ADLER_MODULUS = 65521;
/** A byte takes 15 bits at worst. */
const MAX_OUTPUT_PER_BYTE: usize = 2;
/** For the codes, the checksum, and what reading and writing spill. */
const SPARE_BYTES: usize = 1024;

/** The output, the steps and the input, in that order. Nothing is allocated after it, so it grows in place. */
let room = heap.alloc(0);

function stepsAt(count: usize): usize {
  return room + count * MAX_OUTPUT_PER_BYTE + SPARE_BYTES;
}

function inputAt(count: usize): usize {
  return stepsAt(count) + count * STEP_BYTES;
}

function adler32(from: usize, to: usize): u32 {
  let sum: u64 = 1;
  let sumOfSums: u64 = 0;
  for (let at = from; at < to; at++) {
    sum += load<u8>(at);
    sumOfSums += sum;
  }
  return u32(((sumOfSums % ADLER_MODULUS) << 16) | (sum % ADLER_MODULUS));
}

/** Returns the address at which to put so many bytes. */
export function makeRoom(count: usize): usize {
  room = heap.realloc(room, inputAt(count) + count + SPARE_BYTES - room);
  return inputAt(count);
}

export function outputAt(): usize {
  return room;
}

/** Compresses the bytes that room was made for, and returns the end of the output. */
export function deflate(count: usize): usize {
  const input = inputAt(count);
  beginBits(room);
  writeBits(ZLIB_HEADER, 16);
  writeBlock(stepsAt(count), findSteps(input, input + count, stepsAt(count)));
  const end = endBits();
  store<u32>(end, bswap(adler32(input, input + count)));
  return end + 4;
}
