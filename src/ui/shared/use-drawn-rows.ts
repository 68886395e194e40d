import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Drawn beyond each edge of the window, for fast scrolling. */
const SLACK_ROWS = 8;

/** The indices of the rows in or near the window, of a list of equal rows that scrolls with the page. */
export function useDrawnRows(list: RefObject<HTMLElement | null>, count: number): number[] {
  const [from, setFrom] = useState(0);
  const [length, setLength] = useState(2 * SLACK_ROWS);

  useLayoutEffect(() => {
    function measure(): void {
      const { top = 0, height = 0 } = list.current?.getBoundingClientRect() ?? {};
      if (height === 0) return;
      setFrom(Math.max(0, Math.floor((-top / height) * count) - SLACK_ROWS));
      setLength(Math.ceil((innerHeight / height) * count) + 2 * SLACK_ROWS);
    }
    measure();
    const listening = new AbortController();
    for (const type of ["scroll", "resize"]) addEventListener(type, measure, { signal: listening.signal });
    return () => listening.abort();
  }, [count]);

  const first = Math.max(0, Math.min(from, count - length));
  return Array.from({ length: Math.min(length, count) }, (_, offset) => first + offset);
}
