import type { Host } from "../ports/host.ts";
import { problemOf } from "../protocol.ts";
import { retryDelayMs } from "../time.ts";
import { withNotice } from "./notices.ts";
import type { State } from "./state.ts";

/** Tells the user when the error is the disk's, and says whether it was. */
export async function reportStorageFailure(state: State, error: unknown): Promise<boolean> {
  const { code } = problemOf(error);
  if (code !== "diskFull" && code !== "storageFailed") return false;
  // The notice is shown from memory even when it cannot be stored.
  await state.set(withNotice(code)).catch(() => {});
  return true;
}

/** Tries again for as long as it is the disk that fails. */
export async function despiteStorageFailure<T>(state: State, host: Host, work: () => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await work();
    } catch (error) {
      const delayMs = retryDelayMs(failures);
      if (!(await reportStorageFailure(state, error)) || delayMs === undefined) throw error;
      await host.sleep(delayMs);
    }
  }
}
