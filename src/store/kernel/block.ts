// One final block of DEFLATE with codes of its own (RFC 1951, 3.2.5 and 3.2.7).
import { writeBits } from "./bits";
import { Code } from "./huffman";
import { STEP_BYTES } from "./matches";

const FINAL_DYNAMIC_BLOCK = 0b101;
const END_OF_BLOCK = 256;
const FIRST_LENGTH = 257;
const SHORTEST_REPEAT = 3;
const FEW_ZEROS = 17;
const MANY_ZEROS = 18;
const HEADER_ORDER: StaticArray<u8> = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

const bytesAndLengths = new Code(286, 15);
const distances = new Code(30, 15);
const header = new Code(HEADER_ORDER.length, 7);

/** Everything is gone through twice: to count its symbols, and then to write them. */
let isWriting = false;

function put(code: Code, symbol: i32, extra: u32 = 0, extraBits: u32 = 0): void {
  if (isWriting) {
    code.write(symbol);
    writeBits(extra, extraBits);
  } else {
    code.count(symbol);
  }
}

/** The symbol gives the value's highest bit and the `exactBits` after it. The other bits follow as they are. */
function putNumber(code: Code, firstSymbol: i32, value: i32, exactBits: i32): void {
  const extraBits = max(31 - clz(value) - exactBits, 0);
  const symbol = firstSymbol + (extraBits << exactBits) + (value >> extraBits);
  put(code, symbol, value & ((1 << extraBits) - 1), extraBits);
}

function putSteps(from: usize, to: usize): void {
  for (let step = from; step < to; step += STEP_BYTES) {
    const value = i32(load<u16>(step));
    const distance = i32(load<u16>(step, 2));
    if (distance === 0) {
      inline.always(put(bytesAndLengths, value, 0, 0));
    } else {
      putNumber(bytesAndLengths, FIRST_LENGTH, value - SHORTEST_REPEAT, 2);
      putNumber(distances, 0, distance - 1, 1);
    }
  }
  put(bytesAndLengths, END_OF_BLOCK);
}

function putLengthsOf(code: Code): void {
  for (let symbol = 0; symbol < code.size; ) {
    let zeros = 0;
    while (zeros < 138 && symbol + zeros < code.size && code.lengths[symbol + zeros] === 0) zeros++;
    if (zeros >= 11) put(header, MANY_ZEROS, zeros - 11, 7);
    else if (zeros >= 3) put(header, FEW_ZEROS, zeros - 3, 3);
    else put(header, code.lengths[symbol]);
    symbol += zeros >= 3 ? zeros : 1;
  }
}

export function writeBlock(from: usize, to: usize): void {
  isWriting = false;
  bytesAndLengths.clear();
  distances.clear();
  header.clear();
  putSteps(from, to);
  bytesAndLengths.build();
  distances.build();
  putLengthsOf(bytesAndLengths);
  putLengthsOf(distances);
  header.build();

  isWriting = true;
  writeBits(FINAL_DYNAMIC_BLOCK, 3);
  writeBits(bytesAndLengths.size - FIRST_LENGTH, 5);
  writeBits(distances.size - 1, 5);
  writeBits(header.size - 4, 4);
  for (let place = 0; place < header.size; place++) writeBits(header.lengths[HEADER_ORDER[place]], 3);
  putLengthsOf(bytesAndLengths);
  putLengthsOf(distances);
  putSteps(from, to);
}
