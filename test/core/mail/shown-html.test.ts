import { describe, expect, test } from "vitest";
import { HIDING, SHOWING } from "./html-cases.ts";
import { bodyOf, fieldsOf, html } from "./messages.ts";

test.each(HIDING)("hides: %s", (markup) => {
  expect(fieldsOf(html(`<div>shown</div>${markup}`))).toMatchObject({ body: "shown", hidden: "secret" });
});

test.each(SHOWING)("shows: %s", (markup) => {
  expect(fieldsOf(html(markup))).toMatchObject({ body: "shown", hidden: "" });
});

describe("text that is turned round is read as it is seen", () => {
  test.each([
    "<bdo dir=rtl>nezorf tellaw</bdo>",
    '<span style="unicode-bidi:bidi-override;direction:rtl">nezorf tellaw</span>',
    "<style>i{direction:rtl;unicode-bidi:isolate-override}</style>wal<i>tel</i> frozen",
    "wa&#x202e;tell&#x202c; frozen",
  ])("%s", (markup) => {
    expect(bodyOf(html(markup))).toBe("wallet frozen");
  });
});
