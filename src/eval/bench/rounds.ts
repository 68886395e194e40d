/** One timed piece of work, which returns its milliseconds. */
export type Timed<T> = (round: T) => Promise<number>;

/** Times two things in turns, each going first every other round, so that other load weighs on both alike. */
export async function inTurns<T>(
  rounds: readonly T[],
  one: Timed<T>,
  other: Timed<T>,
): Promise<[number[], number[]]> {
  const oneMs: number[] = [];
  const otherMs: number[] = [];
  for (const [index, round] of rounds.entries()) {
    if (index % 2 === 1) otherMs.push(await other(round));
    oneMs.push(await one(round));
    if (index % 2 === 0) otherMs.push(await other(round));
  }
  return [oneMs, otherMs];
}

/** A time beside the one that it is held against. */
export interface Comparison {
  ms: number;
  baselineMs: number;
  ratio: number;
}

export function compare(ms: number, baselineMs: number): Comparison {
  return { ms, baselineMs, ratio: ms / baselineMs };
}

/** For rounds that repeat the same work. */
export function compareMedians([ms, baselineMs]: [number[], number[]]): Comparison {
  return compare(quantile(ms, 0.5), quantile(baselineMs, 0.5));
}

/** For rounds of different messages, where the slow ones must count. */
export function compareMeans([ms, baselineMs]: [number[], number[]], messageCount: number): Comparison {
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / messageCount;
  return compare(mean(ms), mean(baselineMs));
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}
