import { createServer } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { chunksOf } from "../../src/app/lists.ts";
import type { Mail } from "../../src/core/mail/mail.ts";
import { readMail } from "../../src/eval/assets.ts";
import { readRaw } from "../../src/eval/corpus-index.ts";
import { spamAssassinEntries } from "../../src/eval/spamassassin.ts";
import type { Page } from "../../src/tools/driver/page.ts";
import { Thunderbird } from "../../src/tools/driver/thunderbird.ts";
import { HOSTILE_HTML } from "../core/mail/hostile-html.ts";
import { HIDING, SHOWING } from "../core/mail/html-cases.ts";
import { html } from "../core/mail/messages.ts";
import { OVERSIZED } from "../core/mail/oversized.ts";
import { caseRows, rawCase } from "../core/mail/reader-cases.ts";
import { openReaderPage } from "./support/reader-page.ts";

let thunderbird: Thunderbird;
let page: Page;

beforeAll(async () => {
  thunderbird = await Thunderbird.launch();
  page = await openReaderPage(thunderbird);
});
afterAll(() => thunderbird?.close());

async function readInThunderbird(raws: string[]): Promise<Mail[]> {
  const mails: Mail[] = [];
  for (const some of chunksOf(raws, 50)) {
    const read = async (raws) => {
      const reader = await (window.wrappedJSObject ?? window).reader;
      return raws.map((raw) => reader(raw));
    };
    mails.push(...(await page.evaluate(read, some)));
  }
  return mails;
}

test("the reader cases and the cases of hidden text read as in Node", async () => {
  const raws = [
    ...caseRows("fingerprints.tsv").map(([name]) => rawCase(name)),
    ...[...HIDING, ...SHOWING].map(html),
  ];
  expect(await readInThunderbird(raws)).toEqual(raws.map(readMail));
});

test("SpamAssassin's HTML mail has Node's fingerprints, and 99.5% of it has Node's fields", async () => {
  const raws = spamAssassinEntries()
    .map(readRaw)
    .filter((raw) => /^content-type:\s*text\/html/im.test(raw));
  const [there, here] = [await readInThunderbird(raws), raws.map(readMail)];
  expect(there.map(({ fingerprint }) => fingerprint)).toEqual(here.map(({ fingerprint }) => fingerprint));
  const same = there.filter(
    ({ fields }, index) => JSON.stringify(fields) === JSON.stringify(here[index].fields),
  );
  expect(raws.length).toBeGreaterThan(1000);
  expect(same.length / raws.length).toBeGreaterThanOrEqual(0.995);
});

test("parsing loads nothing and runs nothing", async () => {
  const requested: string[] = [];
  const server = createServer((request, response) => {
    requested.push(request.url);
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const [{ fields }] = await readInThunderbird([
    html(`<meta http-equiv=refresh content="0;url=${url}/refresh"><link rel=stylesheet href=${url}/sheet>
      <style>@import "${url}/import"; p{background:url(${url}/background)}</style>
      <img src=${url}/image onerror="document.body.append('ran')"><iframe src=${url}/frame></iframe>
      <video poster=${url}/poster src=${url}/video></video><object data=${url}/object></object>
      <script src=${url}/script></script><script>document.write("ran")</script><p>Hello`),
  ]);
  // A load that the parser had started would be ahead of this one.
  await thunderbird.chrome(({ window }, last) => window.fetch(last).then(() => {}), `${url}/last`);
  expect([fields.body, requested]).toEqual(["Hello", ["/last"]]);
});

test("the reader runs in another process than the window", async () => {
  const isRemote = ({ window }) =>
    window.document.getElementById("tabmail").currentTabInfo.browser.isRemoteBrowser;
  expect(await thunderbird.chrome(isRemote)).toBe(true);
});

test.each(Object.entries(HOSTILE_HTML))(
  "hostile HTML is read, or left with the reason: %s",
  async (_, make) => {
    const raw = html(`<p>Hello</p>${make()}`);
    const [{ fields, obstacle }] = await readInThunderbird([raw]);
    expect(obstacle ?? fields.body).toMatch(/^(?:Hello|pastLimits)/);
  },
);

test.each(["millionHeaders", "nestedParts"])("oversized mail reads as in Node: %s", async (name) => {
  const raw = OVERSIZED[name]();
  expect(await readInThunderbird([raw])).toEqual([readMail(raw)]);
});
