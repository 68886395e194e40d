import { expect, test } from "vitest";
import { atCost, replayEach } from "../../src/eval/accuracy/runs.ts";
import { readSpamAssassin } from "../../src/eval/corpora.ts";
import { measure } from "../../src/eval/metrics.ts";
import { USERS } from "../../src/eval/users.ts";
import { WITHOUT_STATIC } from "../core/support/taught-filter.ts";

const messages = readSpamAssassin();
/** The corpus opens with hundreds of junk messages and next to no good mail, during which nothing may be moved. */
const onceReady = (outcomes) => outcomes.filter(({ ready }) => ready);

test("accuracy on SpamAssassin in order of arrival has not fallen", async () => {
  const outcomes = await replayEach(WITHOUT_STATIC, [messages]);
  const { oneMinusAuc, falsePositives } = measure(outcomes, 9);
  expect(oneMinusAuc).toBeLessThan(0.00045);
  expect(falsePositives).toBeLessThanOrEqual(4);
  expect(measure(onceReady(outcomes), 9).tcr).toBeGreaterThan(11);
  const strictest = measure(atCost(outcomes, 999), 999);
  expect(strictest.falsePositives).toBe(0);
  expect(strictest.tcr).toBeGreaterThan(1.2);
});

test.each([
  ["typical", 4],
  ["corrections", 6],
] as const)("a %s user's feedback gives a TCR9 above %d", async (user, least) => {
  const outcomes = await replayEach(WITHOUT_STATIC, [messages], USERS[user]);
  expect(measure(onceReady(outcomes), 9).tcr).toBeGreaterThan(least);
});
