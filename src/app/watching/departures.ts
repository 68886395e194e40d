import type { App } from "../app.ts";
import { isWatched, type Layout, mirroredFolders } from "../layout.ts";
import { saveRecords } from "../state/saving.ts";
import { takeJunkDepartures } from "./other-devices.ts";

/** Messages have left a folder for no known place: deleted, or moved by another device. Call it in a turn. */
export async function takeDepartures(
  app: App,
  layout: Layout,
  folderId: string,
  headerKeys: number[],
): Promise<void> {
  if (headerKeys.length === 0) return;
  const isMirrored = mirroredFolders(layout).some(({ id }) => id === folderId);
  const mirror = isMirrored ? await app.mirrors.of(folderId) : undefined;
  mirror?.remove(headerKeys);
  const records = (await app.store.decisionsByHeader(headerKeys)).filter(
    (record) => record.folderId === folderId && !mirror?.has(record.headerKey),
  );
  for (const record of records) record.folderId = undefined;
  await saveRecords(app, records);
  if (!mirror) return;
  if (folderId === layout.junk?.id) await takeJunkDepartures(app, layout, mirror);
  await app.mirrors.save(mirror);
  if (layout.junk && isWatched(layout, folderId)) await app.mailbox.refresh(layout.junk.id);
}
