import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inTime } from "../src/thunderbird/deadline.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("each call fails when its own time is up, one that ends passes on its outcome, and no timer stays", async () => {
  const outcomes = {};
  const watch = (name, call, timeoutMs) =>
    inTime(call, timeoutMs).then(
      (value) => Object.assign(outcomes, { [name]: value }),
      (error) => Object.assign(outcomes, { [name]: error.message }),
    );
  const never = new Promise(() => {});
  watch("patient", never, 60_000);
  watch("hasty", never, 5_000);
  watch("answered", Promise.resolve("text"), 5_000);
  watch("refused", Promise.reject(new Error("Offline")), 5_000);

  await vi.advanceTimersByTimeAsync(4_000);
  expect(outcomes).toEqual({ answered: "text", refused: "Offline" });
  await vi.advanceTimersByTimeAsync(2_000);
  expect(outcomes).toEqual({ answered: "text", refused: "Offline", hasty: "The mail server did not answer" });
  await vi.advanceTimersByTimeAsync(55_000);
  expect(outcomes.patient).toBe("The mail server did not answer");
  expect(vi.getTimerCount()).toBe(0);
});
