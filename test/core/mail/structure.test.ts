import { describe, expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { attachment, bodyOf, entity, fieldsOf, html, multipart, plain, tagsOf } from "./messages.ts";

describe("broken structure", () => {
  test.each([
    ["never appears", 'multipart/mixed; boundary="a"', "Buy now"],
    ["is not declared", "multipart/mixed", "<p>Buy <b>now</b>"],
    ["only closes", "multipart/mixed; boundary=a", "Buy now\n--a--"],
    [
      "is misspelled",
      "multipart/mixed; boundary=a",
      `--b\nContent-Type: text/plain\nContent-Transfer-Encoding: base64\n\n${btoa("Buy now")}`,
    ],
  ])("a boundary that %s", (_, type, body) => {
    const fields = fieldsOf(entity([`Content-Type: ${type}`], body));
    expect(fields.body).toBe("Buy now");
    expect(fields.shape).toContain("defect_missing_boundary");
  });

  test("an unclosed inner multipart does not hide the next part", () => {
    const inner = multipart("related", [plain("Harmless")]).replace("--related--\n", "");
    const fields = fieldsOf(multipart("alternative", [inner, html("<p>Buy now")]));
    expect(fields.body).toBe("Buy now");
    expect(fields.shape).toContain("defect_unclosed_multipart");
  });

  test.each([
    ["text/plain", "text/html"],
    ["text/html", "image/png"],
  ])("a doubled Content-Type (%s, %s) does not hide links", (first, second) => {
    const mail = readMail(
      entity(
        [`Content-Type: ${first}`, `Content-Type: ${second}`],
        '<a href="http://shop.example.com">Buy</a>',
      ),
    );
    expect([mail.fields.body, mail.linkDomains]).toEqual(["Buy", ["example.com"]]);
    expect(mail.fields.shape).toContain("defect_doubled_content_type");
  });

  test("a Content-Type without its semicolon", () => {
    expect(bodyOf(entity(["Content-Type: TEXT/PLAIN charset=koi8-r"], "\xc4\xc1"))).toBe("да");
  });

  test("a stray line does not end the headers, but text without a blank line does", () => {
    const stray = fieldsOf(entity(["To: a@example.org", "stray line", "Subject: Hello"], "Text"));
    expect(stray).toMatchObject({ subject: "Hello", body: "Text" });
    expect(bodyOf("Subject: Hello\nStraight on\n")).toBe("Straight on");
    expect(bodyOf("No headers at all")).toBe("No headers at all");
  });

  test("a boundary that begins another is not taken for it", () => {
    const inner = multipart("mixed", [plain("one"), plain("two")], "b1");
    expect(bodyOf(multipart("mixed", [inner, plain("three")], "b"))).toBe("one\ntwo\nthree");
  });
});

describe("what the reader is shown", () => {
  test("text many levels down", () => {
    let part = html("<p>Deep");
    for (let level = 0; level < 30; level++) part = multipart("mixed", [part], `level${level}`);
    expect(bodyOf(part)).toBe("Deep");
  });

  test("a forwarded message", () => {
    const forwarded = entity(["Content-Type: message/rfc822"], `Subject: Inner\n${html("<p>Inside")}`);
    expect(bodyOf(multipart("mixed", [plain("See below"), forwarded]))).toBe("See below\nInner\nInside");
  });

  test("each part of a mixed message, once", () => {
    expect(bodyOf(multipart("mixed", [plain("one"), html("<p>two")]))).toBe("one\ntwo");
  });

  test("HTML wins over a harmless text part, which is kept apart", () => {
    const fields = fieldsOf(
      multipart("alternative", [plain("Minutes of the meeting"), html("<p>Cheap pills")]),
    );
    expect(fields).toMatchObject({ body: "Cheap pills", hidden: "Minutes of the meeting" });
  });

  test("a text part that says the same is not hidden text", () => {
    const parts = [
      plain("Your parcel has shipped https://example.com/track"),
      html("<p>Your parcel has shipped"),
    ];
    expect(fieldsOf(multipart("alternative", parts)).hidden).toBe("");
  });

  test("empty HTML leaves the text part", () => {
    expect(bodyOf(multipart("alternative", [plain("Hello"), html("")]))).toBe("Hello");
  });

  test("padding on either side does not push the message out, and more of it adds nothing", () => {
    const padding = (pages: number) => "the minutes of our meeting ".repeat(200 * pages);
    expect(bodyOf(plain(`Cheap pills ${padding(2)}`))).toMatch(/^Cheap pills/);
    expect(bodyOf(plain(`${padding(20)} Cheap pills`))).toMatch(/Cheap pills$/);
    expect(bodyOf(plain(`Cheap pills ${padding(20)}`))).toBe(bodyOf(plain(`Cheap pills ${padding(2)}`)));
  });

  test("padding below a blank screen is kept apart", () => {
    const fields = fieldsOf(plain(`Cheap pills${"\n".repeat(60)}the minutes`));
    expect(fields).toMatchObject({ body: "Cheap pills", hidden: "the minutes" });
  });
});

describe("attachments", () => {
  test("mail that is only a PDF can be judged on its structure and names", () => {
    const raw = `From: a@example.org\n${multipart("mixed", [attachment("application/pdf", "Unpaid invoice.PDF", "%PDF")])}`;
    expect(readMail(raw).obstacle).toBeUndefined();
    expect(tagsOf(raw, "shape")).toEqual(
      expect.arrayContaining([
        "type_application_pdf",
        "extension_pdf",
        "name_unpaid",
        "name_invoice",
        "body_0",
      ]),
    );
  });

  test("a name in RFC 2231 sections", () => {
    const part = entity([
      "Content-Type: image/png",
      "Content-Disposition: inline; filename*0*=utf-8''gr%C3; filename*1*=%BCn; filename*2=.png",
    ]);
    expect(tagsOf(part, "shape")).toEqual(expect.arrayContaining(["name_grün", "extension_png"]));
  });

  test("an attached web page gives its links, whatever type it claims", () => {
    const page = attachment(
      "application/octet-stream",
      "login.html",
      '<form action="https://steal.example.net">Password',
    );
    const mail = readMail(multipart("mixed", [plain("See attached"), page]));
    expect([mail.fields.body, mail.fields.hidden, mail.linkDomains]).toEqual([
      "See attached",
      "Password",
      ["example.net"],
    ]);
  });
});

describe("obstacles", () => {
  const armour = "-----BEGIN PGP MESSAGE-----\n\nhQEMA0abc\n-----END PGP MESSAGE-----";
  const ciphertext = [
    entity(["Content-Type: application/pgp-encrypted"], "Version: 1"),
    attachment("application/octet-stream", "a.asc", armour),
  ];

  test.each([
    ["encrypted", multipart("encrypted", ciphertext)],
    ["encrypted", plain(armour)],
    ["encrypted", attachment("application/pkcs7-mime; smime-type=enveloped-data", "smime.p7m", "0")],
    ["empty", ""],
    ["empty", "\r\n \r\n"],
    [undefined, "Subject: Only a subject\n"],
    [undefined, multipart("signed", [plain("Hello"), attachment("application/pgp-signature", "s.asc", "0")])],
    [undefined, multipart("mixed", [plain("Cheap pills"), multipart("encrypted", ciphertext)])],
    [undefined, plain(`${armour}\n${"Cheap pills. ".repeat(50)}`)],
  ])("%s (case %#)", (obstacle, raw) => {
    expect(readMail(raw).obstacle).toBe(obstacle);
  });
});
