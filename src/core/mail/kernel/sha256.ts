// SHA-256 (FIPS 180-4). The platform's own is asynchronous, and its round trip costs more than the hashing.
const BLOCK_BYTES = 64;
const ROUNDS = 64;
const initialState = memory.data(8 * 4, 4);
const roundConstants = memory.data(ROUNDS * 4, 4);
const schedule = memory.data(ROUNDS * 4, 4);
const state = memory.data(8 * 4, 4);
const tail = memory.data(2 * BLOCK_BYTES, 8);

// The constants are the fractions of the square and cube roots of the first primes.
for (let number = 2, count = 0; count < ROUNDS; number++) {
  let divisor = 2;
  while (number % divisor !== 0) divisor++;
  if (divisor < number) continue;
  if (count < 8) store<u32>(initialState + count * 4, fractionOf(Math.sqrt(number)));
  store<u32>(roundConstants + count++ * 4, fractionOf(Math.cbrt(number)));
}

function fractionOf(root: f64): u32 {
  return <u32>((root - Math.floor(root)) * 4294967296.0);
}

function word(words: usize, index: i32): u32 {
  return load<u32>(words + index * 4);
}

function addToState(index: i32, value: u32): void {
  store<u32>(state + index * 4, word(state, index) + value);
}

function compress(block: usize): void {
  for (let round = 0; round < 16; round++) store<u32>(schedule + round * 4, bswap(word(block, round)));
  for (let round = 16; round < ROUNDS; round++) {
    const early = word(schedule, round - 15);
    const late = word(schedule, round - 2);
    const mixed =
      (rotr(early, 7) ^ rotr(early, 18) ^ (early >> 3)) + (rotr(late, 17) ^ rotr(late, 19) ^ (late >> 10));
    store<u32>(schedule + round * 4, mixed + word(schedule, round - 16) + word(schedule, round - 7));
  }
  let a = word(state, 0);
  let b = word(state, 1);
  let c = word(state, 2);
  let d = word(state, 3);
  let e = word(state, 4);
  let f = word(state, 5);
  let g = word(state, 6);
  let h = word(state, 7);
  for (let round = 0; round < ROUNDS; round++) {
    const input = h + word(roundConstants, round) + word(schedule, round);
    const first = input + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + (g ^ (e & (f ^ g)));
    const second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) | (c & (a | b)));
    h = g;
    g = f;
    f = e;
    e = d + first;
    d = c;
    c = b;
    b = a;
    a = first + second;
  }
  addToState(0, a);
  addToState(1, b);
  addToState(2, c);
  addToState(3, d);
  addToState(4, e);
  addToState(5, f);
  addToState(6, g);
  addToState(7, h);
}

/** The digest in hexadecimal. */
export function sha256(bytes: usize, count: i32): string {
  memory.copy(state, initialState, 8 * 4);
  const rest = count % BLOCK_BYTES;
  for (let at = 0; at < count - rest; at += BLOCK_BYTES) compress(bytes + at);
  const tailBytes = rest < BLOCK_BYTES - 8 ? BLOCK_BYTES : 2 * BLOCK_BYTES;
  memory.fill(tail, 0, tailBytes);
  memory.copy(tail, bytes + count - rest, rest);
  store<u8>(tail + rest, 0x80);
  store<u64>(tail + tailBytes - 8, bswap<u64>(<u64>count * 8));
  for (let at = 0; at < tailBytes; at += BLOCK_BYTES) compress(tail + at);
  let digest = "";
  for (let index = 0; index < 8; index++) digest += word(state, index).toString(16).padStart(8, "0");
  return digest;
}
