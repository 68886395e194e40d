import { expect, test } from "vitest";
import { shownFirstRun } from "../../src/ui/options/shown-first-run.ts";

test.each([
  [["done", "running", "running"], 1],
  [["failed", "done"], 1],
  [["done", "cancelled"], 1],
  [[], undefined],
])("of the first runs %j, the page shows number %s", (states, shown) => {
  const runs = states.map((state, id) => ({ id, kind: "firstRun", state }));
  expect(shownFirstRun([...runs, { id: "other", kind: "rebuild", state: "running" }])?.id).toBe(shown);
});
