import { describe, expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { attachment, base64, bodyOf, entity, fieldsOf, html, multipart, plain, utf8 } from "./messages.ts";

const withSubject = (subject: string) => fieldsOf(entity([`Subject: ${utf8(subject)}`], "Hello"));
const hostsOf = (raw: string) => readMail(raw).links.map(({ host }) => host);
const linkTo = (url: string) => html(`<a href="${url}">Open</a>`);

describe("From", () => {
  test.each([
    ["Prize Desk, Inc. <win@promo.example>", "Prize Desk, Inc."],
    ["Prize Desk; <win@promo.example>", "Prize Desk"],
    ['"Prize Desk", <win@promo.example>', "Prize Desk"],
    ["Prize Desk ,_<win@promo.example>", "Prize Desk ,_"],
    ["=?utf-8?q?Prize_Desk?=, <win@promo.example>", "Prize Desk"],
    ["help@bank.example <win@promo.example>", "help@bank.example"],
    ['"Bank <help@bank.example>" <win@promo.example>', "Bank <help@bank.example>"],
    ["=?utf-8?q?=3Chelp=40bank.example=3E?= <win@promo.example>", "<help@bank.example>"],
    ['"help@bank.example" win@promo.example', "help@bank.example"],
    ['"help@bank.example", win@promo.example', "help@bank.example"],
    ["Prize Desk <> (win@promo.example)", "Prize Desk"],
    ["Prize Desk (win@promo.example)", "Prize Desk"],
    ["Prize Desk <win@promo.example", "Prize Desk"],
    ['"Prize Desk <win@promo.example>', "Prize Desk"],
    ['"Prize Desk <win@promo.example>"', "Prize Desk"],
    ["Prize Desk < win@promo.example >", "Prize Desk"],
    ["Prize Desk <<win@promo.example>>", "Prize Desk"],
    ["Prize Desk <win(a)@(b)promo.example>", "Prize Desk"],
    ["Prize Desk <Bank> <win@promo.example>", "Prize Desk <Bank>"],
    ["=?utf-8?q?Prize_Desk_=3Cwin=40promo.example=3E?=", "Prize Desk"],
  ])("%s", (header, name) => {
    const { from } = readMail(entity([`From: ${header}`]));
    expect(from).toEqual({ name, address: "win@promo.example", domain: "promo.example" });
  });
});

describe("disguised letters", () => {
  test.each([
    ["Hebrew points", "wa\u05b4lle\u05b8t"],
    ["Thai and Devanagari marks", "w\u0e31all\u0941et"],
    ["strokes through each letter", "w\u0336a\u0336l\u0336l\u0336e\u0336t\u0336"],
    ["underlines", "w\u0332a\u0332l\u0332l\u0332e\u0332t\u0332"],
    ["variation selectors and tags", "wa\ufe0fll\u{e0061}et"],
    ["fillers", "wa\u3164ll\u180eet"],
    ["Armenian", "\u0561allet"],
    ["Lisu", "\ua4ea\ua4eeLLET"],
    ["Cherokee", "\u13b3\u13aa\u13de\u13deET"],
    ["Greek", "w\u03b1ll\u03b5\u03c4"],
    ["Cyrillic", "\u051d\u0430ll\u0435\u0442"],
    ["mathematical letters", "𝐰𝐚𝐥𝐥𝐞𝐭"],
    ["squared letters", "🅆🄰🄻🄻🄴🅃"],
    ["white on black letters", "🆆🅰🅻🅻🅴🆃"],
    ["an override", "\u202etellaw\u202c"],
    ["an override in an isolate", "wa\u2066\u202etell\u2069"],
  ])("%s", (_, word) => {
    expect(withSubject(`your ${word} is frozen`).subject.toLowerCase()).toBe("your wallet is frozen");
  });

  test("a word wholly of look-alikes, in a Latin text that has other disguises", () => {
    expect(bodyOf(plain("Your p\u0430yment: \u0441\u043e\u0440\u0443 the link"))).toBe(
      "Your payment: copy the link",
    );
  });

  test.each(["مَرْحَبًا بِكُمْ", "שָׁלוֹם", "नमस्ते दुनिया", "Ẹ káàbọ̀", "Мы с тобой у моря", "I wrote сор in Russian"])(
    "%s is left alone",
    (text) => expect(bodyOf(plain(text))).toBe(text.normalize("NFC")),
  );
});

describe("links", () => {
  const target = "https://kettle.example/a?b=1";
  const escaped = encodeURIComponent(target);

  test.each([
    `https://eur01.safelinks.protection.outlook.com/?url=${escaped}&amp;data=05`,
    "https://urldefense.proofpoint.com/v2/url?u=https-3A__kettle.example_a&d=Dw",
    "https://urldefense.com/v3/__https://kettle.example/a__;!!x$",
    "https://urldefense.com/v3/__https:/kettle.example/a__;!!x$",
    `https://linkprotect.cudasvc.com/url?a=${escaped}&c=E`,
    `https://secure-web.cisco.com/1abc/${escaped}`,
    "https://protect-eu.mimecast.com/s/abc?domain=kettle.example",
    `https://eu-west-1.protection.sophos.com/?d=kettle.example&u=${btoa(target)}`,
    `https://www.google.com/url?q=${target}&sa=D`,
    "https://www.google.com/amp/s/kettle.example",
    "https://kettle-example.translate.goog/a?_x_tr_sl=auto",
    `https://www.bing.com/ck/a?p=1&u=a1${btoa(target)}`,
    `https://a.example/out?to=${encodeURIComponent(`https://b.example/?r=${escaped}`)}`,
    `https://a.example/out?to=${encodeURIComponent(escaped)}`,
    "https://a.example/out?next=//kettle.example/a",
    "https://a.example/out?url=%2F%2Fkettle.example",
    "https://a.example/out?url=%68%74%74%70%73%3a%2f%2f%6bettle.example",
    `https://a.example/out#${target}`,
  ])("%s leads on", (url) => {
    const { links, linkDomains } = readMail(linkTo(url));
    expect(links).toEqual([{ text: "Open", host: "kettle.example", via: new URL(url).hostname }]);
    expect(linkDomains).toContain("kettle.example");
  });

  test.each([
    linkTo("//kettle.example/a"),
    linkTo("kettle.example/a"),
    linkTo("  HTTPS://KETTLE.example./a"),
    linkTo("ht&#9;tps://ket&#10;tle.example"),
    linkTo("https:\\\\kettle.example\\a"),
    linkTo("https:kettle.example"),
    linkTo("https://%6bettle.example"),
    linkTo("https://ｋｅｔｔｌｅ。example"),
    linkTo("https://ket&shy;tle.example"),
    linkTo("https://bank.example%2F@kettle.example"),
    html('<a href="/a">Open</a><base href="https://kettle.example/b/">'),
    html('<map><area href="https://kettle.example"></map>'),
    html('<form action="https://kettle.example"></form>'),
    html("<meta http-equiv=Refresh content=\"0; URL='https://kettle.example'\">"),
    html("Go to https://<b>kettle</b>.example/a."),
    plain("Go to <https://kettle.example>, now"),
    plain("Go to https://kettle.example."),
    plain("Go to https://ket\u200btle.example"),
  ])("%j", (raw) => {
    expect(hostsOf(raw)).toEqual(["kettle.example"]);
  });

  test.each([
    linkTo("https://bücher.example"),
    linkTo("https://b%C3%BCcher.example"),
    plain("https://bücher.example/a"),
  ])("an international host: %j", (raw) => {
    expect(hostsOf(raw)).toEqual(["xn--bcher-kva.example"]);
    expect(fieldsOf(raw).agreement).toContain("link_punycode");
  });

  test.each([
    ["image/svg+xml", "a.svg", `<svg xmlns:xlink="x"><a xlink:href="${target}"><text>Open</text></a></svg>`],
    ["application/octet-stream", "a.SVG", `<svg><script><![CDATA[location="${target}"]]></script></svg>`],
    ["application/octet-stream", "a.htm", `<script>window.location.replace('${target}')</script>`],
    ["text/html", "a.html", `<script>location.href=atob("${btoa(target)}")</script>`],
    ["text/html", "a.html", `<body onload="location='${target}'">`],
    ["text/html", "a.html", `<img src=x onerror="location='${target}'">`],
    ["text/plain", "a.shtml", `<iframe src="${target}"></iframe>`],
    ["application/octet-stream", "a.url", `[InternetShortcut]\nURL=${target}`],
    ["application/ics", "a", "BEGIN:VCALENDAR\nURL;VALUE=URI:https://ket\n\ttle.example/a\nEND:VCALENDAR"],
    ["application/octet-stream", "a.ics", `BEGIN:VCALENDAR\nLOCATION:Room 1\\n${target}\nEND:VCALENDAR`],
    ["text/calendar", "a.ics", `BEGIN:VCALENDAR\nX-ALT-DESC;FMTTYPE=text/html:<a href="${target}">a</a>`],
  ])("in an attached %s, %s: %j", (type, name, content) => {
    expect(hostsOf(multipart("mixed", [plain("Hello"), attachment(type, name, content)]))).toEqual([
      "kettle.example",
    ]);
  });
});

describe("an enclosed message", () => {
  const inner = `Subject: =?utf-8?q?Gr=C3=BC=C3=9Fe?=\n${html("<p>copper kettle</p>")}`;
  const enclosing = (headers: string[], body: string) => multipart("mixed", [entity(headers, body)], "outer");

  test.each([
    [["Content-Type: message/rfc822"], `\n${inner}`],
    [["Content-Type: message/rfc822"], `>From a@b.example Tue Mar  3 10:00:01 2026\n${inner}`],
    [["Content-Type: message/rfc822"], `\xef\xbb\xbf${inner}`],
    [["Content-Type: message/global"], inner],
    [
      ["Content-Type: Message/RFC822", "Content-Transfer-Encoding: quoted-printable"],
      inner.replaceAll("=", "=3D"),
    ],
    [["Content-Type: message/global", "Content-Transfer-Encoding: base64"], base64(inner)],
  ])("is shown under %j: %j", (headers, body) => {
    expect(bodyOf(enclosing(headers, body))).toBe("Grüße\ncopper kettle");
  });

  test.each(["application/octet-stream", "text/plain"])("is opened as a file of type %s", (type) => {
    const { hidden } = fieldsOf(multipart("mixed", [plain("Hello"), attachment(type, "A.EML", inner)]));
    expect(hidden).toBe("Grüße\ncopper kettle");
  });
});

describe("broken MIME", () => {
  const start = "From: a@b.example\nSubject: A note\n";

  test.each(["\t", "\n\n", " \n", "\xef\xbb\xbf ", "\0", "250 OK\n", "one stray\ntwo strays\n", ": x\n"])(
    "headers are found after %j",
    (stray) => {
      const { from, fields } = readMail(`${stray}${start}\nHello`);
      expect([from.address, fields.subject, fields.body]).toEqual(["a@b.example", "A note", "Hello"]);
    },
  );

  test.each([
    "multipart; boundary=b",
    "multipart/; boundary=b",
    "multipart/x-odd; boundary=b",
    "multipart/mixed boundary=b",
    "multipart/mixed; boundary='b'",
    "multipart/mixed; boundary=b (a comment)",
    "(a comment) multipart/mixed; boundary=b",
    "multipart/mixed; boundary*=us-ascii''%62",
    'multipart/mixed; boundary*1=""; boundary*0="b"',
    "multipart/mixed",
  ])("parts are found in %s", (type) => {
    const part = entity(["Content-Type: text/html", "Content-Transfer-Encoding: base64"], btoa("<p>Hello"));
    expect(bodyOf(entity([`Content-Type: ${type}`], `--b\n${part}--b--`))).toBe("Hello");
  });

  test.each([
    "filename*1*=%6Cl.pdf; filename*0*=utf-8''bi",
    'filename*2=".pdf"; filename*0="b"; filename*1*=%69ll',
    "filename=a.txt; filename*=utf-8'en'bill.pdf",
    'filename="=?utf-8?b?YmlsbC5wZGY=?="',
  ])("a file is named by %s", (parameters) => {
    const { shape } = fieldsOf(
      entity(["Content-Type: application/pdf", `Content-Disposition: attachment; ${parameters}`]),
    );
    expect(shape).toContain("extension_pdf name_bill");
  });

  test.each(["\nSent from my phone", " unsubscribe here", "\n\nfooter", "\n-- \nThe list", "\n<br>Bye"])(
    "base64 is whole before %j",
    (tail) => {
      for (const text of ["Grüße aus Köln", "Grüße aus Köln!", "Grüße aus Köln!!"]) {
        const raw = entity(["Content-Transfer-Encoding: base64"], btoa(utf8(text)) + tail);
        expect(bodyOf(raw).split("\n")[0]).toBe(text);
      }
    },
  );

  test.each([
    ["delsp=yes", ">> wal \n>> let", ">> wallet"],
    ["DelSp=Yes", "wal \n let", "wallet"],
    ["delsp=yes", ">wa \n>ll \n>et", ">wallet"],
    ["delsp=no", "> my \n> wallet", "> my wallet"],
    ["delsp=yes", "> mine \nyours", "> mine\nyours"],
  ])("flowed text with %s: %j", (parameter, text, body) => {
    expect(bodyOf(entity([`Content-Type: text/plain; format=flowed; ${parameter}`], text))).toBe(body);
  });
});

describe("the subject", () => {
  test.each([
    ["{Spam?} Offer", "Offer"],
    ["(SPAM) Offer", "Offer"],
    ["<<SPAM>> Offer", "Offer"],
    ["*****SPAM(7.2)***** Offer", "Offer"],
    ["[SPAM: score 9.1/5.0] Offer", "Offer"],
    ["[Suspected Spam] Offer", "Offer"],
    ["[Spamverdacht] Offer", "Offer"],
    ["«SPAM» Offer", "Offer"],
    ["［SPAM］Offer", "Offer"],
    ["SPAM: Offer", "Offer"],
    ["Offer [SPAM]", "Offer"],
    ["[club] [EXTERNAL] ***SPAM*** Offer", "[club] [EXTERNAL] Offer"],
    ["=?utf-8?q?=5BSPAM=5D_Offer?=", "Offer"],
    ["Spam filters compared", "Spam filters compared"],
    ["[spam-talk] Offer", "[spam-talk] Offer"],
  ])("%s is read as %s", (subject, read) => {
    expect(withSubject(subject).subject).toBe(read);
  });

  test.each([
    "=?utf-8?b?UkU6IE9mZmVy?=",
    "R\u0435: Offer",
    "R\u200be: Offer",
    "[SPAM] Re: Offer",
    "Re[2]: Offer",
    "Ｒｅ： Offer",
  ])("%s claims to be a reply", (subject) =>
    expect(withSubject(subject).agreement).toContain("thread_claimed"),
  );
});
