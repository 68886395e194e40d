/** A header block. Names are lower case; values are unfolded bytes, not yet decoded. */
export class HeaderBlock {
  /** In the order of the message. */
  readonly list: { name: string; value: string }[] = [];
  private readonly valuesByName = new Map<string, string[]>();

  add(name: string, value: string): void {
    this.list.push({ name, value });
    const values = this.valuesByName.get(name);
    if (values) values.push(value);
    else this.valuesByName.set(name, [value]);
  }

  /** "" if there is none. */
  first(name: string): string {
    return this.valuesByName.get(name)?.[0] ?? "";
  }

  all(name: string): readonly string[] {
    return this.valuesByName.get(name) ?? [];
  }

  /** Each once, in order of first use. */
  names(): string[] {
    return [...this.valuesByName.keys()];
  }
}
