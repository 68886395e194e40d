import type { Problem, Tally } from "../protocol.ts";
import { type MessageRecord, outcomeOf } from "../stored/record.ts";
import type { Uses } from "./parts.ts";

export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (sum, { done, failed, problem }) => ({
      done: sum.done + done,
      failed: sum.failed + failed,
      problem: sum.problem ?? problem,
    }),
    { done: 0, failed: 0 },
  );
}

export function notFound(count: number): Tally {
  return { done: 0, failed: count, problem: count > 0 ? { code: "messageNotFound", detail: "" } : undefined };
}

function problemWith(record: MessageRecord): Problem | undefined {
  const isStranded = record.state.name === "caught" && outcomeOf(record) === "noJunkFolder";
  const code = isStranded
    ? "noJunkFolder"
    : record.effects.find(({ kind }) => kind === "place" || kind === "catch")?.problem;
  return code && { code, detail: "" };
}

/** Waits for one try at what the records owe, and counts the marks and moves that failed. Those are tried again. */
export async function carryOut(
  { outbox, store }: Uses<"outbox" | "store">,
  records: readonly MessageRecord[],
): Promise<Tally> {
  await outbox.run(records);
  const problems = (await store.records(records.map(({ id }) => id))).flatMap(
    (record) => problemWith(record) ?? [],
  );
  return { done: records.length - problems.length, failed: problems.length, problem: problems[0] };
}
