import type { App } from "./app.ts";
import { startFirstRun } from "./jobs/first-run.ts";
import { enforceCaps } from "./learning/forgetting.ts";
import { problemOf } from "./protocol.ts";
import { followUp } from "./sorting/follow-up.ts";
import { raiseNotice } from "./state/notices.ts";
import { catchUp } from "./watching/catch-up.ts";

/** The regular chores. Each picks up from what is stored, so a failed or interrupted round loses nothing. */
export function makeRounds(app: App): Promise<void> {
  return app.rounds.take(async () => {
    const { firstRun, rebuildDueAt } = app.state.current;
    if (firstRun === "notYet") await startFirstRun(app);
    await app.jobs.rebuildIfBroken();
    await catchUp(app);
    await followUp(app);
    await app.turns.take(() => enforceCaps(app));
    if (rebuildDueAt && rebuildDueAt <= app.host.now()) await app.jobs.start({ kind: "rebuild" });
  });
}

/** Tells the user when the error is the disk's, and says whether it was. */
export async function reportStorageFailure(app: App, error: unknown): Promise<boolean> {
  const { code } = problemOf(error);
  if (code !== "diskFull" && code !== "storageFailed") return false;
  // The notice is shown from memory even when it cannot be stored.
  await raiseNotice(app, code).catch(() => {});
  return true;
}
