import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

// Only on Linux does the lack of a display make the demo run unseen and end by itself.
test.runIf(process.platform === "linux")(
  "the demo learns one part of its mailbox and sorts the rest",
  async () => {
    const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--import", "tsx", "src/tools/demo/cli.ts"],
      { env },
    );
    const [, good, junk] = /learned from (\d+) good messages and (\d+) junk/.exec(stdout) ?? [];
    // The second account adds a few, and labels that the rest contradict are left out.
    expect(Math.abs(Number(good) + Number(junk) - 500)).toBeLessThan(20);
    expect(stdout).toMatch(/brought back from Junk.*has a warning.*offers Unsubscribe/s);
    const [, moved] = /Of 150 new messages, (\d+) were moved/.exec(stdout) ?? [];
    expect(Number(moved)).toBeGreaterThan(20);
  },
);
