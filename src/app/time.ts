export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const MAX_FAILURES = 60;

export function localMidnight(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

/** The one retry policy: after 1, 2, 4… seconds, then hourly, for about two days. Undefined means giving up. */
export function retryDelayMs(failures: number): number | undefined {
  return failures < MAX_FAILURES ? Math.min(SECOND_MS * 2 ** failures, HOUR_MS) : undefined;
}
