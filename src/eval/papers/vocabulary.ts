/** Numbers features in the order in which they are first met. */
export class Vocabulary {
  readonly #numbers = new Map<string, number>();

  get size(): number {
    return this.#numbers.size;
  }

  add(feature: string): number {
    if (!this.#numbers.has(feature)) this.#numbers.set(feature, this.#numbers.size);
    return this.find(feature) ?? 0;
  }

  find(feature: string): number | undefined {
    return this.#numbers.get(feature);
  }
}
