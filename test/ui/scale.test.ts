import { expect, test } from "vitest";
import { COSTS, positionOf, STEPS_PER_STOP } from "../../src/ui/options/strictness/scale.ts";

test("the named stops are hit exactly, at even distances", () => {
  expect([0, 1, 2, 3].map((stop) => COSTS[stop * STEPS_PER_STOP])).toEqual([1, 9, 99, 999]);
  expect(COSTS.at(-1)).toBe(999);
});

test("each step multiplies the cost by about the same factor", () => {
  for (const [index, cost] of COSTS.slice(1).entries()) {
    expect(cost / COSTS[index]).toBeGreaterThan(1.1);
    expect(cost / COSTS[index]).toBeLessThan(1.3);
  }
});

test("a cost is shown at its own position, or at the nearest", () => {
  expect(COSTS.map(positionOf)).toEqual([...COSTS.keys()]);
  expect(COSTS[positionOf(100)]).toBe(99);
});
