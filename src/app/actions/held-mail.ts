import type { App } from "../app.ts";
import { layouts } from "../layout.ts";
import { locate } from "../locating.ts";
import type { Outcome, Tally } from "../protocol.ts";
import { catchJunk } from "../sorting/catching.ts";
import { sumTallies } from "../sorting/returning.ts";
import { awaitsReview } from "../state/decision-record.ts";
import { clearNotices } from "../state/notices.ts";
import { saveRecords } from "../state/saving.ts";
import { DAY_MS } from "../time.ts";

/** Catches the junk that was left in place for this cause. Call it in a turn. */
export async function catchLeftJunk(app: App, cause: Outcome, accountId?: string): Promise<Tally> {
  const left = (await app.store.allDecisions()).filter(
    (record) => record.outcome === cause && awaitsReview(record),
  );
  const tallies: Tally[] = [];
  for (const layout of await layouts(app)) {
    const { id } = layout.account;
    if (accountId !== undefined && id !== accountId) continue;
    const located = await locate(
      app,
      left.filter((record) => record.accountId === id),
    );
    const untouched = located.filter(({ message }) => !message.read && !message.starred);
    tallies.push(await catchJunk(app, layout, untouched));
  }
  return sumTallies(tallies);
}

export function answerSurge(app: App, move: boolean): Promise<Tally> {
  return app.turns.take(async () => {
    const { traffic } = app.state.current;
    // After a refusal the day's count starts again, so that a further flood is asked about too.
    const restart = move ? { surgeAllowedUntil: app.host.now() + DAY_MS } : { traffic: traffic.slice(0, -1) };
    await app.state.set({ surgeHold: false, ...restart });
    await clearNotices(app, ({ kind }) => kind === "surge");
    const tally = move ? await catchLeftJunk(app, "held") : sumTallies([]);
    const stillHeld = (await app.store.allDecisions()).filter(({ outcome }) => outcome === "held");
    await saveRecords(
      app,
      stillHeld.map((record) => Object.assign(record, { outcome: "left" })),
    );
    return tally;
  });
}
