import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUDGETS } from "../../../src/core/mail/fields/budgets.ts";
import { FIELD_NAMES } from "../../../src/core/mail/mail.ts";
import { readOrThrow } from "../../../src/core/mail/read-mail.ts";
import { readMail } from "../../../src/eval/assets.ts";
import { nodePlatform } from "../../../src/eval/platform.ts";
import { attachment, bodyOf, html, multipart, plain, utf8 } from "./messages.ts";
import { OVERSIZED } from "./oversized.ts";

describe("text is still read", () => {
  test("after a large attachment", () => {
    const large = attachment("image/jpeg", "photo.jpg", "x".repeat(5_000_000));
    expect(bodyOf(multipart("mixed", [large, plain("Hello")]))).toBe("Hello");
  });

  test.each([
    ["50 kB of CSS", `<style>${".a { color: red }\n".repeat(3000)}</style>`],
    ["an inline image of 1 MB", `<img src="data:image/png;base64,${"A".repeat(1_000_000)}">`],
    ["50 kB of hidden text", `<div hidden>${"filler ".repeat(8000)}</div>`],
    ["deep nesting and unmatched closing tags", "<b>".repeat(5000) + "</i>".repeat(5000)],
  ])("after %s", (_, markup) => {
    expect(bodyOf(html(`${markup}<p>Hello`))).toBe("Hello");
  });
});

describe("long HTML", () => {
  const padding = "<p>the minutes of our meeting</p>".repeat(1000);

  test("keeps its start, its end and the links between", () => {
    const mail = readMail(
      html(`<p>First${padding}<a href="https://middle.example.com/a">x</a>${padding}Last`),
    );
    expect(mail.fields.body).toMatch(/^First.*Last$/s);
    expect(mail.linkDomains).toEqual(["example.com"]);
  });

  test("is not filled up by blank filler", () => {
    const filler = "<p>&zwnj;&nbsp;</p>".repeat(2000);
    expect(bodyOf(html(`${filler}<p>Hello</p>${filler}`))).toBe("Hello");
  });
});

describe("past the limits", () => {
  test.each([
    ["hugeBody", undefined, "words"],
    ["millionHeaders", undefined, "Hello"],
    ["nestedParts", "pastLimits", ""],
  ] as const)("%s is judged on what was read, or left with the reason", (name, obstacle, start) => {
    const mail = readMail(OVERSIZED[name]());
    expect([mail.obstacle, mail.fields.subject, mail.fields.body.slice(0, 5)]).toEqual([
      obstacle,
      "Large",
      start,
    ]);
    expect(mail.fields.shape).toContain("defect_past_limits");
  });
});

test("any bytes are read without throwing, within the budgets", () => {
  const syntax = fc.constantFrom(
    ...["\n", "\r\n", "\n\n", " ", "--b\n", "--b--\n", "Subject: ", "From: ", "Received: from ", "To: "],
    ...[
      "multipart/mixed; boundary=b",
      "multipart/alternative; boundary=b",
      "text/html",
      "message/rfc822",
    ].map((type) => `Content-Type: ${type}\n`),
    ...["utf-7", "utf-16", "iso-2022-kr", "gbk", "?"].map(
      (charset) => `Content-Type: text/html; charset=${charset}\n`,
    ),
    ...["base64", "quoted-printable"].map((encoding) => `Content-Transfer-Encoding: ${encoding}\n`),
    ...[
      "Authentication-Results: ",
      "=?utf-8?b?",
      "=?utf-7?q?+2D0",
      "?=",
      "<a href=",
      "http://",
      "<!--",
      "<style>",
    ],
    ...["<", ">", '"', "@", "%", "=", "&#xd800;", "\xff\xfe", utf8("😀").repeat(2100), "a.b ".repeat(1100)],
  );
  const bytes = fc.uint8Array().map((array) => String.fromCharCode(...array));
  const messages = fc.array(fc.oneof({ arbitrary: syntax, weight: 4 }, { arbitrary: bytes, weight: 1 }), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(messages, (pieces) => {
      // Below readMail, which would turn a throw into an obstacle.
      const { fields } = readOrThrow(nodePlatform, pieces.join(""));
      for (const name of FIELD_NAMES) expect(fields[name].length).toBeLessThanOrEqual(BUDGETS[name]);
    }),
    { seed: 1, numRuns: 600 },
  );
});
