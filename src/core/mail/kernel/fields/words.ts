import { Builder } from "../strings";

/** Lines of words, each of which is said once. */
export class Words {
  private readonly text: Builder = new Builder();
  private readonly seen: Set<string> = new Set<string>();
  private separator: string = "";

  add(word: string): Words {
    const count = this.seen.size;
    if (this.seen.add(word).size === count) return this;
    this.text.add(this.separator).add(word);
    this.separator = " ";
    return this;
  }

  /** The count is rounded down to a power of two, so that near counts give one tag. */
  addCount(name: string, count: i32): Words {
    const rounded: i32 = count < 1 ? 0 : 1 << (31 - clz(count));
    return this.add(`${name}_${rounded}`);
  }

  startLine(): void {
    if (this.text.length > 0) this.separator = "\n";
  }

  toString(): string {
    return this.text.toString();
  }
}
