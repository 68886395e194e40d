// A set of hashes that is emptied in constant time. A slot is a hash and the round in which it was written.
const SLOTS: u32 = 1 << 15;
const MAX_PROBES = 16;
const slots = memory.data(SLOTS * 8, 8);
let round: u32 = 0;

export function forgetSeen(): void {
  round++;
}

export function isFirstSight(hash: u32): bool {
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = slots + (((hash + probe) & (SLOTS - 1)) << 3);
    const isFree = load<u32>(slot, 4) !== round;
    // One branch, which is nearly always taken: whether a hash is new cannot be predicted.
    if (i32(isFree) | i32(load<u32>(slot) === hash)) {
      store<u32>(slot, hash);
      store<u32>(slot, round, 4);
      return isFree;
    }
  }
  return true;
}
