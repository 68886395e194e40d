import { expect, test } from "vitest";
import { readMail } from "../../../src/eval/assets.ts";
import { entity, fieldsOf, html, plain, tagsOf } from "./messages.ts";

const withHeaders = (...headers) => entity(headers, "Hello");

test.each([
  ["***SPAM*** Offer", "Offer"],
  ["[Junk 9.1] {spam?} ** SPAM 5 ** Offer", "Offer"],
  ["[spamassassin-users-and-friends] Offer", "[spamassassin-users-and-friends] Offer"],
  ["Re: [SPAM] Offer", "Re: [SPAM] Offer"],
])("the subject %s is read as %s", (subject, read) => {
  expect(fieldsOf(withHeaders(`Subject: ${subject}`)).subject).toBe(read);
});

test.each([
  ["sent Tue, 3 Mar 2026 10:15:00 +0100 by us", ["sent", "by", "us"]],
  ["run 2026-03-03 of job 8f3a9c2e41b7", ["run", "of", "job"]],
  ["Mailer 2.1 (build 1234567)", ["Mailer", "2.1", "(build", ")"]],
])("a header of %s loses its dates and serial numbers", (value, words) => {
  expect(fieldsOf(withHeaders(`X-Note: ${value}`)).headers.split(/ +/)).toEqual(["x-note", ...words]);
});

test.each([
  [
    "from mx.shop.co.uk ([192.0.2.7]) by in.example.org id A1 for <me@mine.example>; 3 Mar 2026",
    "mx.shop.co.uk shop.co.uk 192.0 192.0.2 in.example.org example.org",
  ],
  ["from unknown ([IPv6:2001:db8:1::5]) (envelope-from <a@b.example>)", "unknown 2001:db8"],
])("the hop %s gives its hosts and networks", (hop, route) => {
  expect(fieldsOf(withHeaders(`Received: ${hop}`)).route).toBe(route);
});

test.each([
  ["https://bank.example@elsewhere.example/", "elsewhere.example", "link_user_info"],
  ["HTTP:\\\\Shop.Example.:8080/a", "shop.example", "link_port"],
  ["//%73hop.example", "shop.example", "links_none_from"],
  ["http://0xC0.0x00.2.7/", "192.0.2.7", "link_numeric_host"],
  ["http://[2001:db8::1]/", "[2001:db8::1]", "link_numeric_host"],
  ["http://xn--bcher-kva.example/", "xn--bcher-kva.example", "link_punycode"],
])("the link %s leads to %s", (url, domain, tag) => {
  const raw = html(`<a href="${url}">Open</a>`);
  expect(readMail(raw).linkDomains).toEqual([domain]);
  expect(tagsOf(raw, "agreement")).toContain(tag);
});

test("in plain text a link ends at a bracket or at Chinese, and does not start inside a word", () => {
  const text = "(https://a.example) WWW.B.EXAMPLE欢迎 awww.c.example mailto:d@d.example";
  expect(readMail(plain(text)).linkDomains).toEqual(["a.example", "b.example"]);
});

test.each([
  [["Subject: [list] AW : Offer"], "thread_claimed"],
  [["Subject: Reply needed"], "thread_new"],
  [["To: a@x.example, B <b@x.example>,c@x.example", "Cc: undisclosed:;"], "to_2"],
  [["To: Sam <sam@x.example>"], "to_unnamed"],
  [["To: sam@x.example", "Subject: Hi SAM"], "subject_has_recipient"],
  [["To: list@x.example", "Delivered-To: sam@x.example"], "not_addressed"],
  [
    ["From: a@shop.example", "DKIM-Signature: d=relay.example", "DKIM-Signature: v=1; d = Mail.Shop.example"],
    "signer_same",
  ],
  [["From: news123@shop.example"], "from_numbered"],
])("%j is tagged %s", (headers, tag) => {
  expect(tagsOf(withHeaders(...headers), "agreement")).toContain(tag);
});
