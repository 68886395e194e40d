import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A program that we started, and that does not outlive us. */
export class Child {
  readonly exited: Promise<void>;
  private readonly process: ChildProcess;
  private running = true;

  /** Its output is added to `lines` as it comes. */
  constructor(
    private readonly program: string,
    args: string[],
    private readonly lines: string[],
    env: NodeJS.ProcessEnv = {},
  ) {
    const child = spawn(program, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => lines.push(line));
    }
    const terminate = (): boolean => child.kill();
    process.once("exit", terminate);
    this.exited = new Promise<void>((resolve) => {
      child.once("exit", () => resolve());
      child.once("error", (error) => {
        lines.push(error.message);
        resolve();
      });
    }).then(() => {
      this.running = false;
      process.off("exit", terminate);
    });
  }

  assertRunning(): void {
    if (!this.running) throw new Error(`${this.program} has stopped:\n${this.lines.slice(-20).join("\n")}`);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    this.process.kill(signal);
    await this.exited;
  }
}
