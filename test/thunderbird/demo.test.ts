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
    expect(Number(good) + Number(junk)).toBe(500);
    const [, moved] = /Of 150 new messages, (\d+) were moved/.exec(stdout) ?? [];
    expect(Number(moved)).toBeGreaterThan(20);
  },
);
