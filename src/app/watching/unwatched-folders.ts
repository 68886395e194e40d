import type { App } from "../app.ts";
import { isWatched, type Layout, roleOf } from "../layout.ts";
import type { Message } from "../ports/mailbox.ts";
import { takeArrivals } from "./arrivals.ts";

/** A rescue into a folder that is not watched keeps its junk flag, which hides it from the new-mail event. */
export async function lookForRescues(app: App, layout: Layout, folderIds: string[]): Promise<void> {
  if (!layout.junk || !layout.settings.enabled) return;
  const junk = await app.mirrors.of(layout.junk.id);
  const wasInJunk = ({ headerKey }: Message): boolean => junk.has(headerKey) || junk.hasDeparted(headerKey);
  for (const id of folderIds) {
    if (isWatched(layout, id) || roleOf(layout, id) !== "ordinary") continue;
    await takeArrivals(app, (await app.mailbox.list(id, { junk: true })).filter(wasInJunk), true);
  }
}
