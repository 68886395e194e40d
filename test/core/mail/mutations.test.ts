import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUDGETS } from "../../../src/core/mail/fields/budgets.ts";
import { FIELD_NAMES } from "../../../src/core/mail/mail.ts";
import { readOrThrow } from "../../../src/core/mail/read-mail.ts";
import { nodePlatform } from "../../../src/eval/platform.ts";
import { storedForm, upgradeMail } from "../../../src/store/stored-mail.ts";
import { HIDING, SHOWING } from "./html-cases.ts";
import { attachment, entity, html } from "./messages.ts";
import { caseRows, rawCase } from "./reader-cases.ts";
import { signedData } from "./signed-data.ts";

const SYNTAX = [
  ..."\0\n\r\t \"'\\<>()[]{}=?;:,@%*/&#!-+\x80\xff",
  "\n\n",
  "\n--",
  "=?",
  "?=",
  "/*",
  "\xe2\x80\xae",
];
const HEADERS = [
  'Authentication-Results: mx.example 1; spf=pass (a (b) \\) c) smtp.mailfrom="a b"@c.example; dkim/1=fail reason="x"',
  'From: Team: "Lee, \\"Ann\\"" (a) <a@b.example>, =?utf-8?q?B=C3=B6?= <c@[192.0.2.1]>;',
  "Subject: [SPAM 5.1] =?iso-2022-jp?b?GyRCJDMbKEI=?= =?utf-7?q?+AOQ-?= =?iso-2022-kr?q?=0E0!=0F?=",
  "Received: from a.example ([IPv6:2001:db8::1]) by b.example id 7 for <c@d.example>; 3 Mar 2026 10:00:00",
  "List-Unsubscribe: <mailto:a@b.example?subject=x>, <https://b.example/u>",
  "References: <a@b> <c@d>",
];

/** For each of our parsers: sound inputs, and how one becomes a message. */
const PARSERS: Record<string, [string[], (input: string) => string]> = {
  MIME: [caseRows("fingerprints.tsv").map(([name]) => rawCase(name)), (raw) => raw],
  headers: [HEADERS, (header) => entity([header, "From: a@c.example"], "Hello")],
  CSS: [[...HIDING, ...SHOWING], html],
  links: [
    [
      "https://u:p@a.example:8/?url=https%3A%2F%2Fb.example%2F%3Fq%3DaHR0cHM6Ly9jLmV4YW1wbGU",
      "https://a.example/v2/url?u=https-3A__b.example_a&d=1",
      "https://a--b-example.translate.goog/amp/s/b.example/c",
      "mailto:a@b.example,c@d.example?subject=x",
    ],
    (url) => html(`<base href="${url}"><a href="${url}">${url}</a> ${url} <img src=a>`),
  ],
  calendars: [
    [
      'BEGIN:VCALENDAR\nSUMMARY;ALTREP="a:b":c\\, d\\n\n e\nX-ALT-DESC:<a href=//a.example>b</a>\nEND:VCALENDAR',
    ],
    (calendar) => attachment("text/calendar", "a.ics", calendar),
  ],
  "S/MIME": [
    [signedData(html("Hello"), "whole"), signedData(html("Hello"), "streamed")],
    (bytes) => attachment("application/pkcs7-mime", "smime.p7m", bytes),
  ],
};

const edit = fc.record({
  place: fc.nat(9999),
  length: fc.nat(12),
  repeats: fc.constantFrom(0, 0, 1, 2, 300),
  insert: fc.constantFrom("", ...SYNTAX),
});

/** Drops or repeats a stretch, and puts a sign of some syntax before it. */
function mutated(input: string, { place, length, repeats, insert }): string {
  const at = place % (input.length + 1);
  return (
    input.slice(0, at) + insert + input.slice(at, at + length).repeat(repeats) + input.slice(at + length)
  );
}

describe.each(Object.entries(PARSERS))("damaged %s", (_, [inputs, asMessage]) => {
  test("is read without throwing, within the budgets, the same each time, and can be stored", () => {
    const messages = fc
      .tuple(fc.constantFrom(...inputs), fc.array(edit, { minLength: 1, maxLength: 5 }))
      .map(([input, edits]) => asMessage(edits.reduce(mutated, input)));
    fc.assert(
      fc.property(messages, (raw) => {
        const mail = readOrThrow(nodePlatform, raw);
        for (const name of FIELD_NAMES) expect(mail.fields[name].length).toBeLessThanOrEqual(BUDGETS[name]);
        expect(readOrThrow(nodePlatform, raw)).toEqual(mail);
        expect(upgradeMail(JSON.parse(JSON.stringify(storedForm(mail))))).toEqual(mail);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
