/** What Junkwise has seen in one folder. Keys stay in typed arrays, which load and save without a loop. */
export interface StoredMirror {
  folderId: string;
  /** One per message that has been dealt with. Whatever else the folder holds is still to do. */
  headerKeys: Float64Array;
  /** Of messages that left, latest last. */
  departed: Float64Array;
  /** Of messages that were gone without an event. Thunderbird may have lost its index, and fetch them again. */
  missing: Float64Array;
  /** How many messages Thunderbird counts and does not list: those that are marked as deleted. */
  unlisted: number;
  /** When the server received the latest arrivals. */
  deliveryTimes: number[];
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
