import type { Label } from "../../core/lesson.ts";
import type { DecisionRow, Tally } from "../protocol.ts";
import { withBatch } from "../state/batches.ts";
import { isJudged, type JudgedRecord } from "../stored/record.ts";
import { latestRowOf } from "./decisions.ts";
import type { Uses } from "./parts.ts";
import { carryOut } from "./tally.ts";

async function offeredRecords({ store }: Uses<"store">, label: Label): Promise<JudgedRecord[]> {
  return (await store.recordsOnLists([label === "junk" ? "offeredAsJunk" : "offeredAsGood"])).filter(
    isJudged,
  );
}

/** The likeliest mistakes come first. */
export async function offered(parts: Uses<"store">, label: Label): Promise<DecisionRow[]> {
  const rows = (await offeredRecords(parts, label)).map(latestRowOf);
  return rows.sort((a, b) => (a.probability - b.probability) * (label === "junk" ? 1 : -1));
}

export async function answerOffer(
  parts: Uses<"store" | "ledger" | "outbox">,
  label: Label,
  isWanted: (id: string) => boolean,
): Promise<Tally & { batchId: string }> {
  const batchId = crypto.randomUUID();
  const moving = await parts.ledger.change(async (transaction) => {
    const records = await offeredRecords(parts, label);
    await transaction.sendAll(records, { type: "answered", question: "declined" });
    const wanted = records.filter(({ id }) => isWanted(id));
    if (label === "good") transaction.update(withBatch({ id: batchId, kind: "rescues" }, wanted.length));
    return wanted.map((record) => {
      const order = { batchId, origin: record.origin, judgement: record.revised ?? record.judgement };
      return transaction.send(record, {
        ...order,
        type: label === "junk" ? "catchOrdered" : "rescueOrdered",
      });
    });
  });
  return { ...(await carryOut(parts, moving)), batchId };
}
