import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 100;
/** Generous, since it is only ever reached by a failure and the machine may be busy. */
const DEFAULT_TIMEOUT_MS = 120_000;

/** Polls until `probe` gives something truthy, and returns that. `what` completes "waiting for". */
export async function waitFor<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<Exclude<NonNullable<T>, false>> {
  const deadline = Date.now() + timeoutMs;
  do {
    const found = await probe();
    if (found) return found as Exclude<NonNullable<T>, false>;
    await sleep(POLL_MS);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
}
