import { max, mean } from "d3-array";
import { DEFAULT_COST } from "../../core/decision/cost.ts";
import type { FilterAssets } from "../../core/filter.ts";
import type { Mailbox } from "../corpora.ts";
import type { Judged } from "../replay.ts";
import { firstRuns, installationsOf } from "./installations.ts";
import { percentCaught, teachThenJudge } from "./runs.ts";
import { outcomeTable, type Row } from "./table.ts";

/** The first run on clean and on dirty folders, two months on, and after a wrong click. */
export async function firstRunText(assets: FilterAssets, mailboxes: readonly Mailbox[]): Promise<string> {
  const rows: Row[] = [];
  const clicks: string[] = [];
  for (const [name, messages] of mailboxes) {
    const runs = await firstRuns(assets, installationsOf(messages));
    rows.push(
      [`${name}, ${runs.count} installations`, runs.next, DEFAULT_COST],
      [`${name}, dirty folders`, runs.dirty, DEFAULT_COST],
      [`${name}, two months later`, runs.later, DEFAULT_COST],
    );
    const falls = runs.clicks.map(({ before, after }) => percentCaught(before) - percentCaught(after));
    const [average, most] = [mean(falls), max(falls)].map((points) => points?.toFixed(1));
    clicks.push(
      `${name}: one wrong Not Junk lowers the catch of other senders' junk by ${average} points on average, and by ${most} at most (${falls.length} clicks).`,
    );
  }
  return [outcomeTable(rows), ...clicks].join("\n\n");
}

/** The same installations with an empty Junk folder. */
export async function goodOnlyTable(assets: FilterAssets, mailboxes: readonly Mailbox[]): Promise<string> {
  const rows: Row[] = [];
  for (const [name, messages] of mailboxes) {
    const outcomes: Judged[] = [];
    for (const { past, next } of installationsOf(messages)) {
      const good = past.filter(({ label }) => label === "good");
      outcomes.push(...(await teachThenJudge(assets, good, next)));
    }
    rows.push([`${name}, no junk lesson`, outcomes, DEFAULT_COST]);
  }
  return outcomeTable(rows);
}
