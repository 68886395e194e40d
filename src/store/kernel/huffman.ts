import { writeBits } from "./bits";

const MAX_SYMBOLS = 286;
const SYMBOL_BITS = 9;
// The nodes of a tree: its leaves from the lightest up, then the joins in the order made.
const weights = new StaticArray<u32>(2 * MAX_SYMBOLS);
const parents = new StaticArray<i32>(2 * MAX_SYMBOLS);
const depths = new StaticArray<u32>(2 * MAX_SYMBOLS);
/** Each is a count, followed by the bits of its symbol. */
const leaves = new StaticArray<u64>(MAX_SYMBOLS);
const nextCodes = new StaticArray<u32>(16);

/** A canonical Huffman code. Count the symbols, build it, then write them. */
export class Code {
  readonly lengths: StaticArray<u32>;
  private readonly counts: StaticArray<u32>;
  private readonly words: StaticArray<u32>;

  constructor(
    readonly size: i32,
    private readonly maxLength: u32,
  ) {
    this.lengths = new StaticArray<u32>(size);
    this.counts = new StaticArray<u32>(size);
    this.words = new StaticArray<u32>(size);
  }

  clear(): void {
    this.counts.fill(0);
    this.lengths.fill(0);
    // With two symbols at least the code is complete, which decoders insist on.
    this.count(0);
    this.count(1);
  }

  count(symbol: i32): void {
    this.counts[symbol]++;
  }

  build(): void {
    const leafCount = this.sortLeaves();
    // Evening the weights out makes the tree shallower.
    for (let shift: u32 = 0; growTree(leafCount, shift) > this.maxLength; ) shift++;
    for (let leaf = 0; leaf < leafCount; leaf++) {
      this.lengths[i32(leaves[leaf]) & ((1 << SYMBOL_BITS) - 1)] = depths[leaf];
    }
    this.assignWords();
  }

  write(symbol: i32): void {
    writeBits(this.words[symbol], this.lengths[symbol]);
  }

  private sortLeaves(): i32 {
    let leafCount = 0;
    for (let symbol = 0; symbol < this.size; symbol++) {
      if (this.counts[symbol] === 0) continue;
      const leaf = (u64(this.counts[symbol]) << SYMBOL_BITS) | symbol;
      let place = leafCount++;
      for (; place > 0 && leaves[place - 1] > leaf; place--) leaves[place] = leaves[place - 1];
      leaves[place] = leaf;
    }
    return leafCount;
  }

  private assignWords(): void {
    nextCodes.fill(0);
    for (let symbol = 0; symbol < this.size; symbol++) nextCodes[this.lengths[symbol]]++;
    for (let length = 1, first: u32 = 0; length < nextCodes.length; length++) {
      const count = nextCodes[length];
      nextCodes[length] = first;
      first = (first + count) << 1;
    }
    for (let symbol = 0; symbol < this.size; symbol++) {
      const length = this.lengths[symbol];
      if (length > 0) this.words[symbol] = reversed(nextCodes[length]++, length);
    }
  }
}

/** Leaves each node's depth in `depths`, and returns the greatest. */
function growTree(leafCount: i32, shift: u32): u32 {
  for (let leaf = 0; leaf < leafCount; leaf++) {
    weights[leaf] = max<u32>(u32(leaves[leaf] >> SYMBOL_BITS) >> shift, 1);
  }
  const root = 2 * leafCount - 2;
  for (let made = leafCount, leaf = 0, join = leafCount; made <= root; made++) {
    weights[made] = 0;
    for (let side = 0; side < 2; side++) {
      const isLeafLighter = leaf < leafCount && (join === made || weights[leaf] <= weights[join]);
      const child = isLeafLighter ? leaf++ : join++;
      parents[child] = made;
      weights[made] += weights[child];
    }
  }
  let deepest: u32 = 0;
  depths[root] = 0;
  for (let node = root - 1; node >= 0; node--) {
    depths[node] = depths[parents[node]] + 1;
    deepest = max(deepest, depths[node]);
  }
  return deepest;
}

/** A code word goes out with its highest bit first. */
function reversed(word: u32, length: u32): u32 {
  let result: u32 = 0;
  for (let bit: u32 = 0; bit < length; bit++) result = (result << 1) | ((word >> bit) & 1);
  return result;
}
