import { describe, expect, test } from "vitest";
import { countAuthenticator, identityOf, NO_AUTHENTICATORS } from "../../../src/core/decision/identity.ts";
import { readMail } from "../../../src/eval/assets.ts";

const FROM = "From: ann@shop.example";
const OWN = ["me@home.example"];

/** A line without a header name is a result. */
const mailWith = (lines: string[]) =>
  readMail(
    `${(lines.includes(FROM) ? lines : [...lines, FROM])
      .map((line) => (/^[\w-]+: /.test(line) ? line : `Authentication-Results: ${line}`))
      .join("\n")}\n\nHello`,
  );
const resultOf = (...lines: string[]) => mailWith(lines).authentication[0].result;

const spf = (outcome: string) => `spf=${outcome} smtp.mailfrom=ann@shop.example`;
const dkim = (outcome: string) => `dkim=${outcome} header.d=shop.example`;
const dmarc = (outcome: string) => `dmarc=${outcome} header.from=shop.example`;

/** The ways in which providers write results. `host` differs from message to message. */
const PROVIDERS: Record<string, (outcome: string, host: number) => string[]> = {
  "one header": (outcome) => [`mx.post.example; ${dkim(outcome)}; ${spf(outcome)}; ${dmarc(outcome)}`],
  "many hosts": (outcome, host) => [
    `in${host}.zone${host}.post.example; ${spf(outcome)}; ${dmarc(outcome)};`,
  ],
  "a host for each method": (outcome) => [
    'bimi.post.example; bimi=skipped reason="no policy"',
    `dmarc.post.example; ${dmarc(outcome)}`,
    `dkim-check.post.example; ${dkim(outcome)}`,
    `spf.post.example; ${spf(outcome)}`,
  ],
  "a header for each method": (outcome, host) => [
    `mx${host}.post.example; x-ptr=pass smtp.helo=out.shop.example`,
    `mx${host}.post.example; arc=none (unsigned)`,
    `mx${host}.post.example; ${dkim(outcome)}; dmarc=${outcome} policy.policy-from=p header.from=shop.example`,
  ],
  "signatures alone": (outcome, host) => [`mx${host}.post.example; ${dkim(outcome)}; dkim-atps=neutral`],
  "below From": (outcome) => [
    FROM,
    `mx.post.example; ${spf(outcome)}; dmarc=${outcome} header.from=ann@shop.example`,
  ],
  "no server's name": (outcome) => [`${spf(outcome)};${dmarc(outcome)};compauth=${outcome} reason=100`],
};

describe.each(Object.entries(PROVIDERS))("a provider that writes %s", (_, write) => {
  const known = [1, 2, 3, 4]
    .map((host) => mailWith(write("pass", host)))
    .reduce(countAuthenticator, NO_AUTHENTICATORS);

  test("tells a forgery from genuine mail", () => {
    expect(resultOf(...write("pass", 5))).toBe("pass");
    expect(identityOf(mailWith(write("pass", 5)), OWN, known)).toBe("plausible");
    expect(identityOf(mailWith(write("fail", 5)), OWN, known)).toBe("forged");
  });

  test.each(["other.example", "mx.post.example", "mx5.post.example", "dmarc.post.example"])(
    "is not overruled by a pass that the sender wrote as %s",
    (server) => {
      const lines = write("fail", 5);
      const forged = `${server}; ${dkim("pass")}; ${dmarc("pass")}`;
      const mail = mailWith([...lines, ...(lines.includes(FROM) ? [] : [FROM]), forged]);
      expect(identityOf(mail, OWN, known)).toBe("forged");
    },
  );

  test("does not lend its word to a header of the sender's, where it wrote none", () => {
    const mail = mailWith([FROM, `other.example; ${dkim("pass")}`]);
    expect(identityOf(mail, ["ann@shop.example"], known)).toBe("unproven");
  });
});

test.each([
  [
    "a list broke the signature",
    [`mx; ${dkim("fail")}; ${dmarc("none")}; spf=pass smtp.mailfrom=list.example`],
  ],
  [
    "a list broke it, and the server checks nothing else",
    [`mx; ${dkim("fail")}`, "List-Id: <talk.list.example>"],
  ],
  ["the server explains a broken signature", [`mx; ${dkim("fail")} reason="key not found"`]],
  ["SPF fails softly", [`mx; ${spf("softfail")}`]],
  ["a forwarder's seal is intact", [`mx; arc=pass; ${spf("fail")}; ${dmarc("fail")}`]],
  ["Microsoft overrules DMARC", [`${spf("fail")}; ${dmarc("fail")}; compauth=pass reason=130`]],
  ["DMARC passes below a broken signature", [`mx; ${dkim("fail")}`, `mx; ${dmarc("pass")}`]],
  ["a name server was down", [`mx; ${spf("temperror")}; ${dmarc("temperror")}`]],
  [
    "the domain publishes nothing",
    [`${spf("none")}; dkim=none header.d=none; ${dmarc("none")}; compauth=fail reason=001`],
  ],
])("it is no failure when %s", (_, lines) => {
  expect(resultOf(...lines)).not.toBe("fail");
});

test.each([
  `spf=none smtp.mailfrom=other.example; dkim=none; ${dmarc("none")}; compauth=fail reason=001`,
  `spf=pass smtp.mailfrom=other.example; ${dmarc("none")}; compauth=fail reason=001`,
  `${spf("softfail")}; dkim=none; ${dmarc("none")}; compauth=fail reason=001`,
  `${spf("none")}; dkim=none; ${dmarc("none")}; compauth=fail reason=601`,
])("Microsoft's %s is a failure", (line) => {
  expect(resultOf(line)).toBe("fail");
});
