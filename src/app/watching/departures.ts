import type { App } from "../app.ts";
import { isWatched, type Layout, mirrorIfFollowed } from "../layout.ts";
import { saveRecords } from "../state/saving.ts";
import { takeJunkDepartures } from "./other-devices.ts";

/**
 * Messages have left a folder for no known place: deleted, or moved by another device. `wasReported`: by an
 * event, and not merely missed in a listing. Call it in a turn.
 */
export async function takeDepartures(
  app: App,
  layout: Layout,
  folderId: string,
  headerKeys: number[],
  wasReported: boolean,
): Promise<void> {
  if (headerKeys.length === 0) return;
  const mirror = await mirrorIfFollowed(app, layout, folderId);
  const namesakes = await app.store.decisionsByHeader(headerKeys);
  // After a crash, Thunderbird's own index may have lost our last moves, which must not pass for rescues.
  const doubtful = new Set(
    namesakes.filter(({ outcome }) => !wasReported && outcome === "moved").map(({ headerKey }) => headerKey),
  );
  mirror?.remove(headerKeys);
  mirror?.noteDeparted(headerKeys.filter((key) => !doubtful.has(key)));
  if (wasReported) {
    mirror?.accountFor(headerKeys);
    const records = namesakes.filter(
      (record) => record.folderId === folderId && !record.owed && !mirror?.has(record.headerKey),
    );
    for (const record of records) record.folderId = undefined;
    await saveRecords(app, records);
  } else {
    mirror?.noteMissing(headerKeys);
  }
  if (!mirror) return;
  if (folderId === layout.junk?.id) await takeJunkDepartures(app, layout, mirror);
  await app.mirrors.save(mirror);
  if (layout.junk && isWatched(layout, folderId)) await app.mailbox.refresh(layout.junk.id);
}
