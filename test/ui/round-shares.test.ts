import fc from "fast-check";
import { expect, test } from "vitest";
import { roundShares } from "../../src/ui/why/round-shares.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

test("the share nearest to the next tenth takes up what rounding loses", () => {
  expect(roundShares([0.13, 0.14, 0.12], 0.39)).toEqual([0.1, 0.2, 0.1]);
});

test("rounded shares add up to the rounded total, and each stays within a tenth", () => {
  const share = fc.double({ min: -20, max: 20, noNaN: true });
  fc.assert(
    fc.property(fc.array(share, { minLength: 1, maxLength: 11 }), (shares) => {
      const rounded = roundShares(shares, sum(shares));
      expect(sum(rounded)).toBeCloseTo(Math.round(sum(shares) * 10) / 10, 6);
      for (const [index, exact] of shares.entries())
        expect(Math.abs(rounded[index] - exact)).toBeLessThan(0.1001);
    }),
    { seed: 1 },
  );
});
