import { describe, expect, test } from "vitest";
import { DEFAULT_COST, MAX_COST } from "../../src/core/decision/cost.ts";
import { decide } from "../../src/core/decision/decide.ts";
import { Filter } from "../../src/core/filter.ts";
import { train } from "../../src/core/training.ts";
import { ENQUIRY, IMPERSONATION, RECEIPT, shopMail } from "./support/household.ts";
import { letter, realMail, SHIPPED, taughtFilter, WITHOUT_STATIC } from "./support/taught-filter.ts";

const mailOf = ({ from, subject, body, headers }) => letter(from, subject, body, headers);
const decisionOn = (filter: Filter, mail, cost = DEFAULT_COST) => decide(filter.score(mail), cost);
const goodMail = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ label: "good" as const, mail: mailOf(shopMail(index)) }));

describe("without a junk lesson", async () => {
  const filter = await taughtFilter(goodMail(80), SHIPPED);

  test("an impersonation is moved, and a receipt and an enquiry stay", () => {
    expect(decisionOn(filter, mailOf(IMPERSONATION)).verdict).toBe("junk");
    expect(decisionOn(filter, mailOf(RECEIPT)).verdict).toBe("good");
    expect(decisionOn(filter, mailOf(ENQUIRY)).verdict).not.toBe("junk");
    expect(filter.explain(mailOf(IMPERSONATION)).signs.borrowedBrand).toBeGreaterThan(1);
  });

  test("80 good messages cannot vouch for higher odds", () => {
    expect(decisionOn(filter, mailOf(IMPERSONATION), 20).verdict).toBe("unsure");
    expect(decisionOn(filter, mailOf(IMPERSONATION), MAX_COST).verdict).toBe("unsure");
  });

  test("nothing is moved where the user's own good mail scores as high", async () => {
    const alike = Array.from({ length: 10 }, (_, index) => ({
      label: "good" as const,
      mail: mailOf({ ...IMPERSONATION, from: `PayPal Support <notice@desk${index}.top>` }),
    }));
    const wary = await taughtFilter([...goodMail(70), ...alike], SHIPPED);
    expect(decisionOn(wary, mailOf(IMPERSONATION)).verdict).not.toBe("junk");
  });

  test.each([0, 40])("with %d good examples it says that it cannot tell", async (count) => {
    const early = await taughtFilter(goodMail(count), SHIPPED);
    expect(decisionOn(early, mailOf(IMPERSONATION))).toEqual({ verdict: "unsure", reason: "stillLearning" });
    expect(decisionOn(early, mailOf(RECEIPT)).reason).toBe("stillLearning");
  });
});

describe("wrong labels", async () => {
  const messages = realMail(700);
  const [past, next] = [messages.slice(0, 400), messages.slice(400)];
  const junk = next.filter(({ label }) => label === "junk").map(({ mail }) => mail);
  const caught = (filter: Filter, mails = junk) =>
    mails.filter((mail) => decisionOn(filter, mail).verdict === "junk").length / mails.length;
  const clean = await taughtFilter(past);

  async function teachMisfiled(evidence: "kept" | "click") {
    const examples = past.map(({ label, mail }, index) => {
      const isMisfiled = index % 10 === 0;
      const other = label === "good" ? "junk" : "good";
      return {
        mail,
        isMisfiled,
        lesson: isMisfiled ? { label: other, evidence } : { label, evidence: "kept" },
      };
    });
    const filter = Filter.create(WITHOUT_STATIC);
    return { filter, weeded: await train(filter, examples, async ({ mail }) => mail) };
  }

  test("most misfiled mail is weeded out, and little else", async () => {
    const { filter, weeded } = await teachMisfiled("kept");
    expect(weeded.filter(({ isMisfiled }) => isMisfiled).length).toBeGreaterThan(32);
    expect(weeded.filter(({ isMisfiled }) => !isMisfiled).length).toBeLessThan(15);
    expect(caught(filter)).toBeGreaterThan(0.9 * caught(clean));

    const before = filter.readiness();
    filter.unlearn(weeded[0].mail, weeded[0].lesson);
    expect(filter.readiness()).toEqual(before);
  });

  test("a click is never weeded", async () => {
    const { weeded } = await teachMisfiled("click");
    expect(weeded.filter(({ lesson }) => lesson.evidence === "click")).toEqual([]);
  });

  test("one wrong Not Junk hardly helps other senders' junk", () => {
    for (const mail of junk.slice(0, 5)) {
      const others = junk.filter(({ from }) => from.address !== mail.from.address);
      const misled = Filter.restore(WITHOUT_STATIC, clean.snapshot());
      misled.learn(mail, { label: "good", evidence: "click" });
      expect(caught(clean, others) - caught(misled, others)).toBeLessThanOrEqual(0.03);
    }
  });
});

test("teaching reports its progress to the end, and can be cancelled", async () => {
  const examples = goodMail(40).map(({ label, mail }) => ({
    mail,
    lesson: { label, evidence: "kept" as const },
  }));
  const teach = (onStep) => train(Filter.create(WITHOUT_STATIC), examples, async ({ mail }) => mail, onStep);
  const steps: number[] = [];
  await teach((done: number) => steps.push(done));
  expect([steps[0], steps.at(-1)]).toEqual([0, 40]);
  await expect(teach(() => Promise.reject(new Error("Cancelled")))).rejects.toThrow("Cancelled");
});
