import type { App } from "../app.ts";
import { problemOf } from "../protocol.ts";
import { backOffMs } from "../time.ts";
import { clearNotices, raiseNotice } from "./notices.ts";

/** Tells the user when the error is the disk's, and says whether it was. */
export async function reportStorageFailure(app: App, error: unknown): Promise<boolean> {
  const { code } = problemOf(error);
  if (code !== "diskFull" && code !== "storageFailed") return false;
  // The notice is shown from memory even when it cannot be stored.
  await raiseNotice(app, code).catch(() => {});
  return true;
}

export function clearStorageFailure(app: App): Promise<void> {
  return clearNotices(app, ({ kind }) => kind === "diskFull" || kind === "storageFailed");
}

/** Tries again, later each time, while it is the disk that fails. */
export async function despiteStorageFailure(
  app: App,
  maxAttempts: number,
  work: () => Promise<void>,
): Promise<void> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await work();
    } catch (error) {
      if (!(await reportStorageFailure(app, error)) || attempts === maxAttempts) throw error;
      await new Promise((resolve) => setTimeout(resolve, backOffMs(attempts)));
    }
  }
}
