import fc from "fast-check";

export function vector(bits: string) {
  return { indices: Int32Array.from([...bits].flatMap((bit, feature) => (bit === "1" ? [feature] : []))) };
}

export function trainingSet(junk: string[], good: string[]) {
  const examples = [
    ...junk.map((bits) => ({ ...vector(bits), isJunk: true })),
    ...good.map((bits) => ({ ...vector(bits), isJunk: false })),
  ];
  return { examples, featureCount: junk[0].length };
}

/** The reference figures for this set come from scikit-learn 1.9 and SciPy. */
export const SMALL_SET = trainingSet(
  ["11000", "11100", "10010", "01101", "11001", "00110"],
  ["00110", "00011", "10011", "00101", "01010", "00010", "00111"],
);
export const PROBES = ["11000", "00011", "10101", "00000"].map(vector);

export function randomBits(count: number, width: number, chanceOfOne: number, seed: number) {
  const bit = fc.oneof(
    { arbitrary: fc.constant("1"), weight: chanceOfOne * 10 },
    { arbitrary: fc.constant("0"), weight: 10 - chanceOfOne * 10 },
  );
  return fc.sample(fc.string({ unit: bit, minLength: width, maxLength: width }), {
    seed,
    numRuns: count,
    unbiased: true,
  });
}
