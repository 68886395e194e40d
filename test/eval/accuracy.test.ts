import { expect, test } from "vitest";
import { atCost, replayEach, withoutWaiting } from "../../src/eval/accuracy/runs.ts";
import { readSpamAssassin } from "../../src/eval/corpora.ts";
import { measure } from "../../src/eval/metrics.ts";
import { USERS } from "../../src/eval/users.ts";
import { WITHOUT_STATIC } from "../core/support/taught-filter.ts";

const messages = await readSpamAssassin();

test("accuracy on SpamAssassin in order of arrival has not fallen", async () => {
  const outcomes = await replayEach(WITHOUT_STATIC, [messages]);
  expect(measure(outcomes, 9).oneMinusAuc).toBeLessThan(0.0006);
  expect(
    measure(
      outcomes.filter(({ ready }) => ready),
      9,
    ).tcr,
  ).toBeGreaterThan(10);
  expect(measure(atCost(withoutWaiting(outcomes), 9), 9).tcr).toBeGreaterThan(11);
  const strictest = measure(atCost(outcomes, 999), 999);
  expect(strictest.falsePositives).toBe(0);
  expect(strictest.tcr).toBeGreaterThan(1.2);
});

test.each(["typical", "corrections"] as const)(
  "a %s user's feedback is enough to learn from",
  async (user) => {
    const outcomes = await replayEach(WITHOUT_STATIC, [messages.slice(1000, 4000)], USERS[user]);
    expect(measure(outcomes, 9).tcr).toBeGreaterThan(3);
  },
);
