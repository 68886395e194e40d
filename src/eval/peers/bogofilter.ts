import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../tools/driver/programs.ts";
import type { Peer, PeerVerdict } from "./peer.ts";

const JUNK_STATUS = 0;
/** Lower exit codes are verdicts. */
const FIRST_ERROR_STATUS = 3;

function run(args: string[], input?: Buffer): { status: number; stdout: string } {
  const { error, status, stdout, stderr } = spawnSync(findProgram("bogofilter") ?? "bogofilter", args, {
    input,
    encoding: "utf8",
  });
  if (status === null || status >= FIRST_ERROR_STATUS) {
    throw new Error(`bogofilter failed: ${stderr?.trim() || error?.message}`);
  }
  return { status, stdout };
}

/** Runs on its defaults, with a word list of its own: the user's list and settings are left alone. */
export const bogofilter: Peer = {
  name: "bogofilter",
  isInstalled: () => findProgram("bogofilter") !== undefined,
  async replay(messages, onMessage) {
    const directory = mkdtempSync(join(tmpdir(), "junkwise-bogofilter-"));
    const isolated = ["--no-config-file", `--bogofilter-dir=${directory}`, "--db-transaction=no"];
    const classify = (bytes: Buffer): PeerVerdict => {
      const { status, stdout } = run([...isolated, "-TT"], bytes);
      return { score: Number.parseFloat(stdout), isJunk: status === JUNK_STATUS };
    };
    try {
      // It refuses to classify until its word list exists, which registering nothing brings about.
      run([...isolated, "-n"], Buffer.alloc(0));
      const verdicts = messages.map(({ label, bytes }) => {
        const verdict = classify(bytes);
        run([...isolated, label === "junk" ? "-s" : "-n"], bytes);
        onMessage();
        return verdict;
      });
      return { name: `bogofilter ${/version (\S+)/.exec(run(["-V"]).stdout)?.[1]}`, verdicts };
    } finally {
      rmSync(directory, { recursive: true, force: true });
    }
  },
};
