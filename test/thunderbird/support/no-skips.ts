import type { Reporter } from "vitest/node";

/** Fails the run if a test in Thunderbird was skipped. */
export const noSkips: Reporter = {
  onTestCaseResult(test) {
    if (test.project.name !== "thunderbird" || test.result().state !== "skipped") return;
    console.error(`Skipped, which CI does not allow: ${test.fullName}`);
    process.exitCode = 1;
  },
};
