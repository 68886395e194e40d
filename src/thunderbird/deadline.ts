import { SECOND_MS } from "../app/time.ts";

interface Wait {
  endsAt: number;
  fail(error: Error): void;
}

// One timer serves all calls: setting and clearing one for each read shows in the profile.
const waits = new Set<Wait>();
let timer: ReturnType<typeof setInterval> | undefined;

function failOverdue(): void {
  for (const wait of waits) {
    if (wait.endsAt > performance.now()) continue;
    waits.delete(wait);
    wait.fail(new Error("The mail server did not answer"));
  }
  if (waits.size > 0) return;
  clearInterval(timer);
  timer = undefined;
}

/** A call that waits for a server may never end. This one fails within a second of its time running out. */
export function inTime<T>(call: Promise<T>, timeoutMs: number): Promise<T> {
  timer ??= setInterval(failOverdue, SECOND_MS);
  return new Promise((resolve, fail) => {
    const wait = { endsAt: performance.now() + timeoutMs, fail };
    waits.add(wait);
    call.then(
      (value) => waits.delete(wait) && resolve(value),
      (error) => waits.delete(wait) && fail(error),
    );
  });
}
