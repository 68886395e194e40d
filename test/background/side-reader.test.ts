import { afterEach, expect, test, vi } from "vitest";
import { SideReader } from "../../src/background/side-reader.ts";
import { readMail } from "../../src/core/mail/read-mail.ts";

const raws = Array.from({ length: 10 }, (_, number) => `Subject: Letter ${number}\n\nText ${number}`);

/** Returns the ids of the messages that the worker was given. */
function stubWorker(respond: (worker, id: number, raw: string) => unknown) {
  const given: number[] = [];
  vi.stubGlobal(
    "Worker",
    class {
      postMessage([id, raw]) {
        given.push(id);
        queueMicrotask(() => respond(this, id, raw));
      }
      terminate() {}
    },
  );
  return given;
}

async function expectAllRead(reader: SideReader) {
  expect(await Promise.all(raws.map((raw) => reader.read(raw)))).toEqual(
    await Promise.all(raws.map(readMail)),
  );
}

afterEach(() => vi.unstubAllGlobals());

test("the worker and the page share the mail, and each answer reaches its own caller", async () => {
  const given = stubWorker(async (worker, id, raw) => worker.onmessage({ data: [id, await readMail(raw)] }));
  await expectAllRead(new SideReader());
  expect(given.length).toBeGreaterThan(0);
  expect(given.length).toBeLessThan(raws.length);
});

test("when the worker fails, the page reads its mail and all that follows", async () => {
  const given = stubWorker((worker) => worker.onerror());
  const reader = new SideReader();
  await expectAllRead(reader);
  given.length = 0;
  await expectAllRead(reader);
  expect(given).toEqual([]);
});
