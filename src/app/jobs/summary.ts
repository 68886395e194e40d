import type { Uses } from "../learning/parts.ts";
import { awaitsReview, mayBeGood } from "../stored/record.ts";
import { DAY_MS } from "../time.ts";

/** Once a day, tells the user what waits in the review, if any of it is new. */
export async function summarizeIfDue({
  state,
  store,
  host,
}: Uses<"state" | "store" | "host">): Promise<void> {
  const { summaryAt: since, settings } = state.current;
  const now = host.now();
  if (Math.abs(now - since) < DAY_MS) return;
  // Stored first, so that neither a second round nor a restart repeats it.
  await state.set({ summaryAt: now });
  if (since === 0 || !settings.dailySummary || settings.paused) return;
  const records = await store.allRecords();
  const [unsure, inJunk] = [records.filter(awaitsReview), records.filter(mayBeGood)];
  const rescued = records.filter(
    ({ state }) => state.name === "rescued" && !state.isOrdered && state.at > since,
  );
  if (rescued.length > 0 || [...unsure, ...inJunk].some(({ at }) => at > since))
    host.summarize({ unsure: unsure.length, mayBeGood: inJunk.length, rescued: rescued.length });
}
