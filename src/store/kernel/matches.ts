// A step is two u16: a byte and 0, or the length and the distance of a repeat.
export const STEP_BYTES: usize = 4;
const MIN_LENGTH: usize = 4;
/** One short of the format's limit, which has a symbol of its own. */
const MAX_LENGTH: usize = 257;
const WINDOW: usize = 1 << 15;
const HASH_BITS = 12;
const MAX_TRIES = 8;
/** The latest address at which each hash of four bytes was seen, and for each address the one before it. */
const latest = new StaticArray<usize>(1 << HASH_BITS);
const earlier = new StaticArray<usize>(i32(WINDOW));

/** Returns the last address before `at` whose bytes hashed alike, or 0. */
function note(at: usize): usize {
  const hash = (load<u32>(at) * 0x9e3779b1) >> (32 - HASH_BITS);
  const previous = latest[hash];
  earlier[i32(at & (WINDOW - 1))] = previous;
  latest[hash] = at;
  return previous;
}

function sharedLength(one: usize, other: usize, limit: usize): usize {
  for (let length: usize = 0; length < limit; length += 8) {
    const difference = load<u64>(one + length) ^ load<u64>(other + length);
    if (difference !== 0) return min(length + usize(ctz(difference) >> 3), limit);
  }
  return limit;
}

/** Splits bytes into steps, and returns the end of those. It reads up to 8 bytes past `to`. */
export function findSteps(from: usize, to: usize, steps: usize): usize {
  latest.fill(0);
  let step = steps;
  for (let at = from; at < to; step += STEP_BYTES) {
    const limit = min(to - at, MAX_LENGTH);
    let longest = MIN_LENGTH - 1;
    let distance: usize = 0;
    let source = note(at);
    for (let tries = 0; tries < MAX_TRIES && source !== 0 && at - source < WINDOW; tries++) {
      const length = sharedLength(source, at, limit);
      if (length > longest) {
        longest = length;
        distance = at - source;
      }
      source = earlier[i32(source & (WINDOW - 1))];
    }
    store<u16>(step, distance ? longest : load<u8>(at));
    store<u16>(step, distance, 2);
    const end = at + (distance ? longest : 1);
    for (at++; at < end; at++) note(at);
  }
  return step;
}
