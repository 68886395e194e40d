import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { advice } from "../../../src/tools/setup/advice.ts";

/** Runs the check on a machine whose Thunderbird is too old until a stand-in for apt-get has installed it. */
function check(purpose: string, input: string, env: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "junkwise-setup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = join(folder, "apt.log");
  writeFileSync(log, "");
  const scripts = {
    thunderbird: `grep -q install ${log} && echo Thunderbird 140.1 || echo Thunderbird 128.3`,
    "apt-get": `echo "$@" >> ${log}`,
    sudo: 'exec "$@"',
  };
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const run = spawnSync(process.execPath, ["--import", "tsx", "src/tools/setup/cli.ts", purpose], {
    input,
    encoding: "utf8",
    env: { PATH: `${folder}:${process.env.PATH}`, ...env },
  });
  return { ...run, apt: readFileSync(log, "utf8") };
}

describe.runIf(existsSync("/etc/debian_version"))("on Debian and Ubuntu", () => {
  test("it asks, then installs only what the command needs", () => {
    const { status, stdout, apt } = check("start", "y\n");
    expect(stdout).toContain("Install thunderbird with apt-get?");
    expect(apt).toMatch(/install .* thunderbird\n$/);
    expect(status).toBe(0);
  });

  test.each(["n\n", ""])("after the answer %j it installs nothing and says how to", (answer) => {
    const { status, stderr, apt } = check("start", answer);
    expect([status, apt]).toEqual([1, ""]);
    expect(stderr).toContain("sudo apt-get install thunderbird");
  });

  test("in CI it does not ask", () => {
    const { status, stdout, apt } = check("start", "", { CI: "true" });
    expect([status, stdout]).toEqual([0, ""]);
    expect(apt).toContain("install");
  });
});

test("a wrong THUNDERBIRD is named", () => {
  const { status, stderr } = check("start", "", { THUNDERBIRD: "/nowhere/thunderbird" });
  expect([status, stderr]).toEqual([
    1,
    "THUNDERBIRD is set to /nowhere/thunderbird, which is not a program.\n",
  ]);
});

test("elsewhere it says what to install, without apt", () => {
  const text = advice(["thunderbird", "dovecot-pop3d"], false);
  expect(text).toMatch(/Thunderbird 140 or later.*Dovecot/s);
  expect(text).not.toContain("apt-get");
});
