import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MailRow } from "../shared/search.ts";
import { useCursor } from "../shared/use-cursor.ts";
import { MailListRow, type RowCommand } from "./mail-list-row.tsx";
import "./mail-list.css";

// The style sheet shows at most 20 rows at once; the rest is slack for fast scrolling.
const ROWS_ABOVE = 10;
const ROWS_DRAWN = 40;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -8,
  PageDown: 8,
  Home: -Infinity,
  End: Infinity,
};

interface Props<Row> {
  label: string;
  rows: Row[];
  lead(row: Row): ComponentChildren;
  note(row: Row): string;
  commands?(row: Row): RowCommand[];
  takesFocus?: boolean;
}

function keyName({ key, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "Space";
  return `${shiftKey ? "Shift+" : ""}${key.length === 1 ? key.toUpperCase() : key}`;
}

/** A list of any length that draws only the rows near the view, and is worked with the arrow keys. */
export function MailList<Row extends MailRow & { id: string }>(props: Props<Row>): VNode {
  const { label, rows, lead, note, commands = () => [], takesFocus } = props;
  const grid = useRef<HTMLDivElement>(null);
  const gridId = useId();
  const [topIndex, setTopIndex] = useState(0);
  const [activeIndex, moveCursor] = useCursor(rows);

  useLayoutEffect(() => {
    if (takesFocus) grid.current?.focus({ preventScroll: true });
  }, []);

  function choose(index: number): void {
    moveCursor(index);
    grid.current?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[activeIndex];
    const pressesButton = event.target !== grid.current && ["Enter", " "].includes(event.key);
    if (!row || pressesButton || event.ctrlKey || event.altKey || event.metaKey) return;
    const step = STEPS[event.key];
    const command = commands(row).find(({ keys }) => keys.includes(keyName(event)));
    if (!step && !command) return;
    event.preventDefault();
    choose(activeIndex + (step ?? 0));
    // A key held down must not settle a whole list.
    if (!event.repeat) command?.run();
    requestAnimationFrame(() => {
      grid.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    });
  }

  const first = Math.max(0, Math.min(topIndex - ROWS_ABOVE, rows.length - ROWS_DRAWN));
  const drawn = new Set(Array.from({ length: ROWS_DRAWN }, (_, offset) => first + offset)).add(activeIndex);

  return (
    // biome-ignore lint/a11y/useSemanticElements: the rows of a table cannot be placed freely
    <div
      ref={grid}
      class="mail-list"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rows.length}
      aria-activedescendant={`${gridId}-${rows[activeIndex]?.id}`}
      style={{ "--rows": rows.length }}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget: { scrollTop, scrollHeight } }) =>
        setTopIndex(Math.floor((scrollTop / scrollHeight) * rows.length))
      }
    >
      {[...drawn]
        .sort((a, b) => a - b)
        .map((index) => {
          const row = rows[index];
          return (
            row && (
              <MailListRow
                key={row.id}
                id={`${gridId}-${row.id}`}
                index={index}
                active={index === activeIndex}
                mail={row}
                lead={lead(row)}
                note={note(row)}
                commands={commands(row)}
                onChoose={() => choose(index)}
              />
            )
          );
        })}
    </div>
  );
}
