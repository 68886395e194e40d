import { useRef, useState } from "preact/hooks";
import { problemOf, sumTallies, type Tally } from "../../app/protocol.ts";

/** Few enough that Cancel takes effect within a moment. */
const IDS_AT_ONCE = 25;

export interface BulkAction {
  /** Present while more than one step is under way. */
  progress?: { done: number; total: number };
  cancel(): void;
  /** `doneIds` are those of the steps in which nothing failed. */
  run(ids: string[], work: (some: string[]) => Promise<Tally>): Promise<Tally & { doneIds: string[] }>;
}

/** Works through any number of messages in steps, between which the user can stop it. */
export function useBulkAction(): BulkAction {
  const [progress, setProgress] = useState<BulkAction["progress"]>(undefined);
  const isCancelled = useRef(false);

  const run: BulkAction["run"] = async (ids, work) => {
    const tallies: Tally[] = [];
    const doneIds: string[] = [];
    isCancelled.current = false;
    for (let done = 0; done < ids.length && !isCancelled.current; done += IDS_AT_ONCE) {
      const some = ids.slice(done, done + IDS_AT_ONCE);
      if (ids.length > IDS_AT_ONCE) setProgress({ done, total: ids.length });
      const tally = await work(some).catch((error) => ({
        done: 0,
        failed: some.length,
        problem: problemOf(error),
      }));
      tallies.push(tally);
      if (tally.failed === 0) doneIds.push(...some);
    }
    setProgress(undefined);
    return { ...sumTallies(tallies), doneIds };
  };

  function cancel(): void {
    isCancelled.current = true;
  }

  return { progress, cancel, run };
}
