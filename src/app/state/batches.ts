import type { App } from "../app.ts";
import type { BatchRow } from "../protocol.ts";

const MAX_BATCHES_PER_KIND = 100;

export type Batch = Pick<BatchRow, "id" | "kind" | "label">;

/** One gesture reaches us as many events, so those that follow closely on one another share a batch. */
export function continuedBatch(app: App, like: Omit<BatchRow, "id" | "count">, gapMs: number): Batch {
  const { kind, label, at } = like;
  const last = app.state.current.batches.find((batch) => batch.kind === kind);
  const continues = last && last.label === label && at - last.at < gapMs;
  return { id: continues ? last.id : crypto.randomUUID(), kind, label };
}

export async function addToBatch(app: App, batch: Batch, count: number): Promise<void> {
  if (count > 0) await noteBatch(app, batch, count);
}

/** With a count of zero, it holds the batch open for lessons that are still owed. */
export async function noteBatch(app: App, batch: Batch, count: number): Promise<void> {
  const { batches } = app.state.current;
  const earlier = batches.find(({ id }) => id === batch.id)?.count ?? 0;
  const all = [
    { ...batch, at: app.host.now(), count: earlier + count },
    ...batches.filter(({ id }) => id !== batch.id),
  ];
  const surplus = all.filter(({ kind }) => kind === batch.kind).slice(MAX_BATCHES_PER_KIND);
  await app.state.set({ batches: all.filter((row) => !surplus.includes(row)) });
}
