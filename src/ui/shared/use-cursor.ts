import { useRef, useState } from "preact/hooks";

/** A place in a list that stays on its row while others come and go, and passes on when that row leaves. */
export function useCursor(rows: { id: string }[]): [index: number, moveTo: (index: number) => void] {
  const cursor = useRef<{ index: number; id?: string }>({ index: 0 }).current;
  const [, redraw] = useState({});

  function place(index: number): void {
    cursor.index = Math.max(0, Math.min(index, rows.length - 1));
    cursor.id = rows[cursor.index]?.id;
  }

  if (rows[cursor.index]?.id !== cursor.id) {
    const found = rows.findIndex(({ id }) => id === cursor.id);
    place(found < 0 ? cursor.index : found);
  }

  function moveTo(index: number): void {
    place(index);
    redraw({});
  }

  return [cursor.index, moveTo];
}
