/** The selected rows of a list, as in Thunderbird's own. Without `picked`, that is the row under the cursor. */
export interface Selection {
  picked?: ReadonlySet<string>;
  /** Where a range starts. */
  anchorId?: string;
}

/** Shift extends, Ctrl with a click or Space toggles, and Ctrl with an arrow only moves the cursor. */
export type Gesture = "single" | "extend" | "toggle" | "pass";

export function selectedIds({ picked }: Selection, ids: string[], cursor: number): string[] {
  const present = picked && ids.filter((id) => picked.has(id));
  // Once all that was picked has left the list, the cursor takes over.
  return present && (present.length > 0 || picked.size === 0) ? present : ids.slice(cursor, cursor + 1);
}

/** The selection after the cursor has gone from one row to another. */
export function select(
  selection: Selection,
  ids: string[],
  [from, to]: [from: number, to: number],
  gesture: Gesture,
): Selection {
  if (gesture === "single") return {};
  if (gesture === "extend") {
    const found = ids.indexOf(selection.anchorId ?? "");
    const anchor = found < 0 ? from : found;
    return {
      picked: new Set(ids.slice(Math.min(anchor, to), Math.max(anchor, to) + 1)),
      anchorId: ids[anchor],
    };
  }
  const picked = new Set(selectedIds(selection, ids, from));
  const id = ids[to] ?? "";
  if (gesture === "toggle" && !picked.delete(id)) picked.add(id);
  return { picked, anchorId: id };
}
