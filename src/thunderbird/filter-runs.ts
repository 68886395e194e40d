import { SECOND_MS } from "../app/time.ts";

/** On a busy computer, the built-in filter's verdicts were seen up to 180 ms apart. */
const GAP_MS = SECOND_MS / 4;

/** A filter flags one message after another, selected or not. The user flags only what is selected. */
export class FilterRuns {
  /** For each value of the flag, when it was last given to a message that was not selected. */
  private readonly latest = new Map<boolean, number>();

  noteUnselected(junk: boolean, at: number): void {
    this.latest.set(junk, at);
  }

  /** Whether a selected message's flag is part of a run. It waits, since that flag may be the run's first. */
  async includes(junk: boolean, at: number): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    return (this.latest.get(junk) ?? 0) >= at - 2 * GAP_MS;
  }
}
