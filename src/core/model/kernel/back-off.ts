import { addCount, findCounts } from "./count-table";
import { EMPHASIS, PAIR, SHARES, TOKEN_BYTES, WORD } from "./token";

/**
 * Counts each different pair of a field once, and its first word with it, so that a word's count is the sum
 * of its pairs'. Returns the number of pairs.
 */
export function countPairs(table: usize, from: usize, to: usize, label: usize, amount: i32): i32 {
  let pairs = 0;
  let previous = load<u32>(to - TOKEN_BYTES, WORD);
  for (let token = from; token < to; token += TOKEN_BYTES) {
    const pair = load<u32>(token, PAIR);
    if (pair) {
      addCount(table, pair, label, amount);
      addCount(table, previous, label, amount);
      pairs++;
    }
    previous = load<u32>(token, WORD);
  }
  return pairs;
}

/** P(b|a): seen pairs are discounted, and the mass taken, `backOff / (f(a) + backOff)`, follows P(b). */
export function backedOffProbability(pair: f64, context: f64, word: f64, total: f64, backOff: f64): f64 {
  return (pair + (backOff * word) / total) / (context + backOff);
}

function probabilityIn(
  label: usize,
  pair: usize,
  context: usize,
  word: usize,
  total: f64,
  backOff: f64,
): f64 {
  const offset = label * 4;
  return backedOffProbability(
    load<i32>(pair + offset),
    load<i32>(context + offset),
    load<i32>(word + offset),
    total,
    backOff,
  );
}

/** The field's log-likelihood ratio, divided by its length. Each token's part is left in its record. */
export function scorePairs(
  table: usize,
  from: usize,
  to: usize,
  branch: usize,
  goodTotal: f64,
  junkTotal: f64,
  backOff: f64,
  floor: f64,
  extraLength: f64,
): f64 {
  let length = extraLength;
  for (let token = from; token < to; token += TOKEN_BYTES) {
    if (load<u32>(token, PAIR)) length += load<f32>(token, EMPHASIS);
  }
  let sum: f64 = 0;
  let context = findCounts(table, load<u32>(to - TOKEN_BYTES, WORD));
  for (let token = from; token < to; token += TOKEN_BYTES) {
    const word = findCounts(table, load<u32>(token, WORD));
    const key = load<u32>(token, PAIR);
    if (key) {
      const pair = findCounts(table, key);
      const good = probabilityIn(0, pair, context, word, goodTotal, backOff);
      const junk = probabilityIn(1, pair, context, word, junkTotal, backOff);
      const share = (Math.log((junk + floor) / (good + floor)) * load<f32>(token, EMPHASIS)) / length;
      store<f32>(token + branch * 4, <f32>share, SHARES);
      sum += share;
    }
    context = word;
  }
  return sum;
}
