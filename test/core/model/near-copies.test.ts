import { expect, test } from "vitest";
import { Filter } from "../../../src/core/filter.ts";
import { letter, SHIPPED } from "../support/taught-filter.ts";

const CLICK = { label: "junk", evidence: "click" } as const;
const KEPT = { label: "good", evidence: "kept" } as const;

function offer(from: string, name = "Ann", link = "http://pills.example/buy", headers = "") {
  const body = `Dear ${name}, our pharmacy has the lowest prices on every brand that you know. Order before
Friday and we ship overnight in a plain box, with no prescription and no questions asked. Thousands of
happy customers trust us already, so why should you pay more? Visit ${link} today.`;
  return letter(from, "Lowest prices", body, headers);
}

async function afterOneClick() {
  const filter = Filter.create(SHIPPED);
  const junked = await offer("a@bulk.example");
  filter.learn(junked, CLICK);
  return { filter, junked };
}

test("one click on a fresh install catches a copy that shares the sender's domain or a link", async () => {
  const { filter } = await afterOneClick();
  expect(filter.score(await offer("b@bulk.example", "Bob", "http://other.example"))).toMatchObject({
    nearCopy: true,
    ready: false,
  });
  expect(filter.score(await offer("b@elsewhere.example", "Bob")).nearCopy).toBe(true);
});

test("the same text alone, or the same source alone, is no near-copy", async () => {
  const { filter } = await afterOneClick();
  expect(filter.score(await offer("b@elsewhere.example", "Bob", "http://other.example")).nearCopy).toBe(
    false,
  );
  expect(filter.score(letter("a@bulk.example", "Lunch", "Shall we meet at noon?")).nearCopy).toBe(false);
});

test("a source that good mail uses does not count, but one address at it does", async () => {
  const { filter } = await afterOneClick();
  filter.learn(letter("friend@bulk.example", "Hi", "See http://pills.example/news"), KEPT);
  expect(filter.score(await offer("b@bulk.example", "Bob")).nearCopy).toBe(false);
  expect(filter.score(await offer("a@bulk.example", "Bob")).nearCopy).toBe(true);
});

test("a good lesson on a copy stops it, and so does unlearning the click", async () => {
  const { filter, junked } = await afterOneClick();
  const copy = await offer("a@bulk.example", "Bob");
  const rescued = await offer("a@bulk.example", "Cy");
  filter.learn(rescued, KEPT);
  expect(filter.score(copy).nearCopy).toBe(false);
  filter.unlearn(rescued, KEPT);
  expect(filter.score(copy).nearCopy).toBe(true);
  filter.unlearn(junked, CLICK);
  expect(filter.score(copy).nearCopy).toBe(false);
});

test("only the user's word makes near-copies", async () => {
  const filter = Filter.create(SHIPPED);
  filter.learn(await offer("a@bulk.example"), { label: "junk", evidence: "foundInJunk" });
  expect(filter.score(await offer("a@bulk.example", "Bob")).nearCopy).toBe(false);
});

test.each([
  ["another domain", "shop@clone.example", ""],
  [
    "a forged sender",
    "shop@pills.example",
    "Authentication-Results: mx.home.example; dmarc=fail header.from=pills.example\n",
  ],
])("junking a clone from %s leaves the original alone", async (_, from, headers) => {
  const filter = Filter.create(SHIPPED);
  filter.learn(await offer(from, "Ann", undefined, headers), CLICK);
  expect(filter.score(await offer("shop@pills.example", "Bob")).nearCopy).toBe(false);
  expect(filter.score(await offer(from, "Bob", undefined, headers)).nearCopy).toBe(true);
});
