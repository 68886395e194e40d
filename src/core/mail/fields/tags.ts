const MAX_TAG_CHARS = 48;

/** Joins the pieces into one word of a-z, 0-9 and underscores. */
export function tag(...pieces: string[]): string {
  return pieces
    .join("_")
    .slice(0, MAX_TAG_CHARS)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_");
}

/** A count rounded down to a power of two, so that near counts give one tag. */
export function magnitude(count: number): number {
  return count < 1 ? 0 : 2 ** (31 - Math.clz32(count));
}
