import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refreshes } from "../src/thunderbird/refreshes.ts";

const { api } = vi.hoisted(() => ({
  api: {
    runtime: { getPlatformInfo() {} },
    messages: {
      async query({ folderId }) {
        if (folderId === "gone") throw new Error("Folder not found");
        return { messages: [{ id: `first in ${folderId}`, flagged: true }] };
      },
      update: vi.fn(),
    },
  },
}));
vi.mock("../src/thunderbird/api.ts", () => ({ api }));

const stored = () => api.messages.update.mock.calls;

beforeEach(() => {
  vi.useFakeTimers();
  api.messages.update.mockClear();
});
afterEach(() => vi.useRealTimers());

test("a folder's flag is stored once and unchanged, when its requests have paused", async () => {
  const refreshes = new Refreshes();
  for (const folderId of ["gone", "Junk", "Inbox"]) refreshes.request(folderId);
  await vi.advanceTimersByTimeAsync(3_000);
  refreshes.request("Junk");
  await vi.advanceTimersByTimeAsync(3_000);
  expect(stored()).toEqual([["first in Inbox", { flagged: true }]]);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(stored().slice(1)).toEqual([["first in Junk", { flagged: true }]]);
  expect(vi.getTimerCount()).toBe(0);
});

test("requests that never pause put it off for half a minute at most", async () => {
  const refreshes = new Refreshes();
  for (let second = 0; second < 60; second++) {
    refreshes.request("Junk");
    await vi.advanceTimersByTimeAsync(1_000);
  }
  expect(stored()).toHaveLength(2);
});
