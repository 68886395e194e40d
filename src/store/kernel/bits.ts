// Bits fill each byte from its lowest. Writing spills up to 8 bytes past the end.
let at: usize = 0;
let pending: u64 = 0;
let pendingCount: u32 = 0;

export function beginBits(output: usize): void {
  at = output;
  pending = 0;
  pendingCount = 0;
}

export function writeBits(value: u32, count: u32): void {
  pending |= u64(value) << pendingCount;
  pendingCount += count;
  store<u64>(at, pending);
  at += pendingCount >> 3;
  pending >>= pendingCount & ~7;
  pendingCount &= 7;
}

/** Returns the end of the last byte. */
export function endBits(): usize {
  return at + usize(pendingCount > 0);
}
