import type { Host } from "../ports/host.ts";
import type { Message } from "../ports/mailbox.ts";
import type { Store } from "../ports/store.ts";

const MAX_DEPARTED = 5000;
const MAX_MISSING = 500_000;

export interface StoredMirror {
  folderId: string;
  /** One per message that has been dealt with. Whatever else the folder holds is still to do. */
  headerKeys: Float64Array;
  /** Of messages that left, latest last. */
  departed: Float64Array;
  /** Of messages that were gone without an event. Thunderbird may have lost its index, and fetch them again. */
  missing: Float64Array;
  /** Of Junk: messages seen elsewhere that will count as rescued once they are seen to leave here. */
  awaited: (Pick<Message, "headerKey" | "headerMessageId" | "folderId"> & { since: number })[];
  /** `new`: not yet listed. `syncing`: what arrives is the folder's past. `live`: what arrives is new mail. */
  phase: "new" | "syncing" | "live";
  createdAt: number;
  /** Since when the first sync has been quiet. */
  busyAt: number;
  /** How many messages were taken for new mail during the first sync. */
  sortedEarly: number;
  /** Whether the first sync brought mail to learn from. */
  hasBacklog: boolean;
  /** A full listing is slow in a large folder, so the next one is put off in proportion. */
  listAgainAt: number;
}

function tally(keys: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function joined(keys: Float64Array, more: readonly number[]): Float64Array {
  const all = new Float64Array(keys.length + more.length);
  all.set(keys);
  all.set(more, keys.length);
  return all;
}

function keysOf(messages: readonly Message[]): number[] {
  return messages.map(({ headerKey }) => headerKey);
}

/**
 * What Junkwise has seen in one folder. It is the work queue too, and so survives a crash. The keys stay in
 * a typed array, which loads and saves without a loop in JavaScript.
 */
export class Mirror {
  /** Keys that changed while a listing was under way, on which the listing may be out of date. */
  private readonly touched = new Set<number>();

  constructor(readonly stored: StoredMirror) {}

  get size(): number {
    return this.stored.headerKeys.length;
  }

  has(headerKey: number): boolean {
    return this.stored.headerKeys.includes(headerKey);
  }

  hasDeparted(headerKey: number): boolean {
    return this.stored.departed.includes(headerKey);
  }

  isMissing(headerKey: number): boolean {
    return this.stored.missing.includes(headerKey);
  }

  noteMissing(headerKeys: readonly number[]): void {
    this.stored.missing = joined(this.stored.missing, headerKeys).slice(-MAX_MISSING);
  }

  /** They are back, or an event has told where they went. */
  accountFor(headerKeys: readonly number[]): void {
    const keys = new Set(headerKeys);
    this.stored.missing = this.stored.missing.filter((key) => !keys.has(key));
  }

  touch(headerKeys: readonly number[]): void {
    for (const key of headerKeys) this.touched.add(key);
  }

  add(headerKeys: readonly number[]): void {
    this.stored.headerKeys = joined(this.stored.headerKeys, headerKeys);
    this.touch(headerKeys);
  }

  /** Adds messages, unless as many with their headers are there already. */
  include(messages: readonly Message[]): void {
    const missing = [...tally(keysOf(messages))].flatMap(([key, count]) =>
      Array<number>(Math.max(0, count - this.countOf(key))).fill(key),
    );
    this.add(missing);
  }

  remove(headerKeys: readonly number[]): void {
    const keys = this.stored.headerKeys;
    let end = keys.length;
    for (const key of headerKeys) {
      const at = keys.subarray(0, end).indexOf(key);
      if (at >= 0) keys[at] = keys[--end] as number;
    }
    this.stored.headerKeys = keys.slice(0, end);
    this.touch(headerKeys);
  }

  noteDeparted(headerKeys: readonly number[]): void {
    this.stored.departed = joined(this.stored.departed, headerKeys).slice(-MAX_DEPARTED);
  }

  beginListing(): void {
    this.touched.clear();
  }

  /** Where several messages share their headers and one is unseen, all of them count as unseen. */
  compare(listed: readonly Message[]): { unseen: Message[]; gone: number[] } {
    const listedCounts = tally(keysOf(listed));
    const counts = tally(this.stored.headerKeys);
    const excess = (key: number): number =>
      this.touched.has(key) ? 0 : (listedCounts.get(key) ?? 0) - (counts.get(key) ?? 0);
    return {
      unseen: listed.filter(({ headerKey }) => excess(headerKey) > 0),
      gone: [...counts.keys()].flatMap((key) =>
        excess(key) < 0 ? Array<number>(-excess(key)).fill(key) : [],
      ),
    };
  }

  private countOf(headerKey: number): number {
    const keys = this.stored.headerKeys;
    let count = 0;
    for (let at = keys.indexOf(headerKey); at >= 0; at = keys.indexOf(headerKey, at + 1)) count++;
    return count;
  }
}

/** The mirrors in use, each loaded once. */
export class Mirrors {
  private readonly open = new Map<string, Promise<Mirror>>();

  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  of(folderId: string): Promise<Mirror> {
    const mirror = this.open.get(folderId) ?? this.load(folderId);
    this.open.set(folderId, mirror);
    return mirror;
  }

  save(...mirrors: Mirror[]): Promise<void> {
    return this.store.write({ mirrors: mirrors.map(({ stored }) => stored) });
  }

  /** Of folders that are no longer followed, so that what comes meanwhile is never taken for new mail. */
  async drop(folderIds: string[]): Promise<void> {
    for (const id of folderIds) this.open.delete(id);
    if (folderIds.length > 0) await this.store.write({ removedMirrors: folderIds });
  }

  private async load(folderId: string): Promise<Mirror> {
    const now = this.host.now();
    const none = new Float64Array();
    return new Mirror(
      (await this.store.mirror(folderId)) ?? {
        ...{ folderId, headerKeys: none, departed: none, missing: none, awaited: [] },
        ...{ phase: "new", createdAt: now, busyAt: now, sortedEarly: 0, hasBacklog: false, listAgainAt: 0 },
      },
    );
  }
}
