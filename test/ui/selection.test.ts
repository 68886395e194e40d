import { expect, test } from "vitest";
import { select, selectedIds } from "../../src/ui/shared/selection.ts";

const IDS = ["a", "b", "c", "d", "e"];

function after(...steps: [number, string][]) {
  let [selection, cursor] = [{}, 0];
  for (const [to, gesture] of steps)
    [selection, cursor] = [select(selection, IDS, [cursor, to], gesture), to];
  return { selection, ids: selectedIds(selection, IDS, cursor).join("") };
}

test("a range grows and shrinks around its anchor", () => {
  expect(after([2, "single"], [4, "extend"]).ids).toBe("cde");
  expect(after([2, "single"], [4, "extend"], [1, "extend"]).ids).toBe("bc");
});

test("Ctrl adds, removes and passes over rows", () => {
  expect(after([1, "pass"], [2, "pass"], [2, "toggle"], [4, "toggle"]).ids).toBe("ace");
  expect(after([0, "toggle"]).ids).toBe("");
});

test("rows that arrive are not selected, and the cursor takes over from rows that left", () => {
  const { selection } = after([1, "extend"]);
  expect(selectedIds(selection, ["new", ...IDS], 2)).toEqual(["a", "b"]);
  expect(selectedIds(selection, ["c", "d"], 0)).toEqual(["c"]);
});
