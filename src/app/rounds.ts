import type { App } from "./app.ts";
import { startFirstRun } from "./jobs/first-run.ts";
import { enforceCaps } from "./learning/forgetting.ts";
import { followUp } from "./sorting/follow-up.ts";
import { DAY_MS, SECOND_MS } from "./time.ts";
import { catchUp } from "./watching/catch-up.ts";

const RESUME_JOBS_WITHIN_MS = 20 * SECOND_MS;

/** The regular chores. Each picks up from what is stored, so a failed or interrupted round loses nothing. */
export function makeRounds(app: App): Promise<void> {
  return app.rounds.take(async () => {
    if (app.state.current.firstRun === "notYet") await startFirstRun(app);
    await app.jobs.rebuildIfBroken();
    // Should the page be stopped amid a job, this wakes it to go on.
    if (app.jobs.isTeaching()) app.host.wakeAt(app.host.now() + RESUME_JOBS_WITHIN_MS);
    await catchUp(app);
    await followUp(app);
    await app.turns.take(() => enforceCaps(app));
    const { rebuildDueAt } = app.state.current;
    if (!rebuildDueAt || rebuildDueAt > app.host.now()) return;
    // Should this one be cancelled or fail, the next waits a day.
    await app.state.set({ rebuildDueAt: app.host.now() + DAY_MS });
    await app.jobs.start({ kind: "rebuild" });
  });
}
