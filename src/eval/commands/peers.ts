import { Command } from "commander";
import { markdownTable } from "markdown-table";
import { DEFAULT_COST } from "../../core/decision/cost.ts";
import { Filter } from "../../core/filter.ts";
import { loadAssets } from "../assets.ts";
import { readIndex } from "../corpus-index.ts";
import { readEntries } from "../labelled-mail.ts";
import { formatPercent, formatRatio, measure, type Outcome } from "../metrics.ts";
import { bogofilter } from "../peers/bogofilter.ts";
import { builtInFilter } from "../peers/built-in-filter.ts";
import { replayPeer } from "../peers/peer.ts";
import { replay } from "../replay.ts";

const PEERS = [builtInFilter, bogofilter];
const HEAD = ["Filter", "1-AUC", "False positives", "Misses", `TCR${DEFAULT_COST}`];

function tableRow(name: string, outcomes: Outcome[]): string[] {
  const { oneMinusAuc, falsePositives, misses, tcr } = measure(outcomes, DEFAULT_COST);
  return [name, formatPercent(oneMinusAuc), String(falsePositives), String(misses), formatRatio(tcr)];
}

export const peersCommand = new Command("peers")
  .description(
    "replay a stream through Junkwise, Thunderbird's built-in filter and bogofilter, all starting empty",
  )
  .argument("<index>", "rows of spam|ham<TAB>path")
  .action(async (index: string) => {
    const entries = readIndex(index);
    const filter = Filter.create(loadAssets({ withStatic: false }));
    const ours = replay(filter, readEntries("Junkwise", entries), { cost: DEFAULT_COST });
    const rows = [tableRow("Junkwise, no static model", ours)];
    for (const peer of PEERS) {
      if (!peer.isInstalled()) {
        console.error(`${peer.name} is not installed, so it is left out.`);
        continue;
      }
      try {
        const { name, outcomes } = await replayPeer(peer, entries);
        rows.push(tableRow(name, outcomes));
      } catch (error) {
        // The other filters' figures took minutes, and are still worth printing.
        console.error(`error: ${peer.name} did not finish: ${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
    console.log(markdownTable([HEAD, ...rows], { align: ["l", "r", "r", "r", "r"] }));
  });
