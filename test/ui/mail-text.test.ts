import { expect, test } from "vitest";
import { isolated, withoutReordering } from "../../src/ui/shared/mail-text.ts";

test("overrides and breaks go, and right-to-left words stay", () => {
  expect(withoutReordering("photo\u202egpj.exe\u2029שלום\n")).toBe("photogpj.exe שלום ");
});

test("text cannot close the isolate that it is put in", () => {
  expect(isolated("a\u2069\u202eb")).toBe("\u2068ab\u2069");
  expect(isolated("")).toBe("");
});
