import { describe, expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { base64, bodyOf, entity, fieldsOf, hex, tagsOf, utf8 } from "./messages.ts";

const subjectOf = (subject: string, ...headers: string[]) =>
  fieldsOf(entity([`Subject: ${subject}`, ...headers], "text")).subject;
const labelled = (charset: string, bytes: string) =>
  entity(
    [`Content-Type: text/plain; charset=${charset}`, "Content-Transfer-Encoding: base64"],
    base64(bytes),
  );

describe("encoded words", () => {
  const japanese = (jis: string) => `=?ISO-2022-JP?B?${btoa(`\x1b$B${jis}\x1b(B`)}?=`;

  test.each([
    ["a character cut between two Q words", "=?utf-8?Q?Gr=C3?=\n =?UTF-8?Q?=BC=C3=9Fe?=", "Grüße"],
    ["a character cut between a B and a Q word", `=?utf-8?B?${btoa("Gr\xc3")}?= =?utf-8?q?=BCn?=`, "Grün"],
    ["padding inside neighbours", "=?utf-8?B?YQ==?= =?utf-8?B?Yg==?=", "ab"],
    ["ISO-2022-JP neighbours", `${japanese("F|")} ${japanese("K\\")}`, "日本"],
    ["neighbours in different charsets", "=?iso-8859-1?Q?=E9?= =?koi8-r?Q?_=C4=C1?=", "é да"],
    ["plain text around a word", "Re: =?utf-8?Q?100%25_sure?= now", "Re: 100%25 sure now"],
    ["an unknown charset", "=?x-martian?Q?caf=E9?=", "café"],
    ["a language tag", "=?utf-8*en?Q?hello?=", "hello"],
  ])("%s", (_, header, subject) => {
    expect(subjectOf(header)).toBe(subject);
  });

  test("in a display name, where they may hold a comma or an address", () => {
    const { from } = readMail(
      entity(["From: =?utf-8?Q?M=C3=BCller=2C_=3Ca=40bank=2Ecom=3E?= <M@Example.ORG>"]),
    );
    expect(from).toEqual({ name: "Müller, <a@bank.com>", address: "m@example.org", domain: "example.org" });
  });
});

describe("charset labels", () => {
  test.each([
    ["ISO646-US", "plain", "plain"],
    ["cp932", hex("93fa967b"), "日本"],
    ["x-euc-jp", hex("c6fccbdc"), "日本"],
    ["ks_c_5601-1987", hex("c7d1b1db"), "한글"],
    ["ISO-2022-KR", "\x1b$)Ca \x0eGQ1[\x0f b", "a 한글 b"],
    ["CHINESEBIG5", hex("a4a4a4e5"), "中文"],
    ["win-1251", hex("e4e0"), "да"],
    ["UTF-7", "Gr+APwA3w-e 1 +- 1", "Grüße 1 + 1"],
    ["unicode-1-1-utf-7", "+ZeVnLA-", "日本"],
    ["utf-16", hex("feff004800e9"), "Hé"],
    ["utf-16le", hex("4800e900"), "Hé"],
    ["utf-16", "not really sixteen", "not really sixteen"],
    ["windows-1252", "\x93five\x94 \x80", "“five” €"],
    ["no-such-charset", "caf\xe9", "café"],
    ["iso-8859-1", utf8("Grüße"), "Grüße"],
    ["utf-8", "Gr\xfc\xdfe aus K\xf6ln", "Grüße aus Köln"],
    ["utf-8", utf8("да нет да").slice(0, -1), "да нет д\ufffd"],
  ])("%s: %j", (charset, bytes, text) => {
    expect(bodyOf(labelled(charset, bytes))).toBe(text);
  });

  test("a wrong or unknown label is noted", () => {
    expect(tagsOf(labelled("utf-8", "caf\xe9"), "shape")).toContain("defect_wrong_charset");
    expect(tagsOf(labelled("martian", "cafe"), "shape")).toContain("defect_unknown_charset");
    expect(fieldsOf(labelled("utf-8", utf8("café"))).shape).not.toContain("defect");
  });

  test("HTML may name its own", () => {
    expect(bodyOf(entity(["Content-Type: text/html"], `<meta charset="gb2312">${hex("d6d0cec4")}`))).toBe(
      "中文",
    );
  });
});

describe("raw 8-bit headers", () => {
  test.each([
    ["gb2312", hex("d6d0cec4"), "中文"],
    ["koi8-r", hex("d0d2c9d7c5d4"), "привет"],
    ["shift_jis", hex("93fa967b"), "日本"],
    ["koi8-r", utf8("voilà"), "voilà"],
    ["utf-8", "caf\xe9", "café"],
  ])("with a %s body", (charset, bytes, subject) => {
    expect(subjectOf(bytes, `Content-Type: text/plain; charset=${charset}`)).toBe(subject);
  });
});

describe("one text in different forms", () => {
  const text = "Café für 100% = gut\nFrom here on";
  const message = (encoding: string, body: string, subject = "Café") =>
    entity(
      [
        `Subject: ${utf8(subject)}`,
        "Content-Type: text/plain; charset=utf-8",
        `Content-Transfer-Encoding: ${encoding}`,
      ],
      body,
    );
  const eightBit = message("8bit", utf8(text));

  test.each([
    ["8-bit", eightBit],
    ["quoted-printable", message("Quoted-Printable", "Caf=C3=A9 f=c3=bcr 1= \n00% =3D gut\nFrom here on")],
    ["base64", message("base64", base64(utf8(text.replace("\n", "\r\n"))))],
    ["base64 in padded pieces", message("base64", `${btoa(utf8("Café"))}\n${btoa(utf8(text.slice(4)))}`)],
    ["CRLF", eightBit.replaceAll("\n", "\r\n")],
    ["CR", eightBit.replaceAll("\n", "\r")],
    ["a byte-order mark before the file", utf8("\ufeff") + eightBit],
    ["a byte-order mark before the body", message("8bit", utf8(`\ufeff${text}`))],
    ["header names in capitals", eightBit.replace(/^[\w-]+:/gm, (name) => name.toUpperCase())],
    ["decomposed accents", message("8bit", utf8(text.normalize("NFD")), "Café".normalize("NFD"))],
    ["mbox escapes", `From a@b Thu Jan  1 00:00:00 1970\n${eightBit.replace("From ", ">From ")}`],
  ])("%s", (_, raw) => {
    expect(fieldsOf(raw)).toMatchObject({ subject: "Café", body: text });
  });

  test("a list's plain footer after base64 stays text", () => {
    expect(bodyOf(message("base64", `${btoa("Hello")}\n\n-- \nThe list`))).toBe("Hello\n--\nThe list");
  });
});
