export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function localMidnight(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

export function backOffMs(attempts: number): number {
  return Math.min(SECOND_MS * 2 ** attempts, HOUR_MS);
}
