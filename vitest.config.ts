import { defineConfig } from "vitest/config";

const IN_THUNDERBIRD = "test/thunderbird/**/*.test.ts";
const MINUTE_MS = 60_000;

// The time limits only end a test that hangs; they leave room for a busy machine.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [IN_THUNDERBIRD],
          testTimeout: 2 * MINUTE_MS,
          hookTimeout: 2 * MINUTE_MS,
        },
      },
      {
        test: {
          name: "thunderbird",
          include: [IN_THUNDERBIRD],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 10 * MINUTE_MS,
          hookTimeout: 10 * MINUTE_MS,
          expect: { poll: { timeout: 2 * MINUTE_MS, interval: 200 } },
        },
      },
    ],
  },
});
