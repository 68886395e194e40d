import { markdownTable } from "markdown-table";
import { DEFAULT_COST, junkThresholdLogOdds } from "../../core/decision/cost.ts";
import { Filter, type FilterAssets } from "../../core/filter.ts";
import { type SourcedMail, textMail } from "../corpora.ts";
import { formatPercent, oneMinusAuc } from "../metrics.ts";
import { withProgress } from "../progress.ts";
import { buildStaticModel } from "../static-model/build.ts";
import { cleanText } from "../static-model/clean.ts";

/** Each source of good mail, and those that overlap it. */
const REAL_GOOD_SOURCES = [
  ["list-users"],
  ["list-spanish"],
  ["transactional", "parcels", "receipts", "notices"],
  ["newsletters"],
  ["advocacy"],
];
/** Junk that the model has not seen either, to rank the good mail against. */
const LEFT_OUT_JUNK = ["cwl", "cwl-a", "cwl-b"];

/** The static model alone, on a source of good mail that it was made without. */
export function leftOutTable(assets: FilterAssets, messages: readonly SourcedMail[]): string {
  const rows = Array.from(withProgress("Leaving sources out", REAL_GOOD_SOURCES), (sources) => {
    const isLeftOut = ({ source }: SourcedMail): boolean => [...sources, ...LEFT_OUT_JUNK].includes(source);
    const [leftOut] = sources;
    const isTested = ({ source }: SourcedMail): boolean => source === leftOut || source === LEFT_OUT_JUNK[0];
    const filter = Filter.create({
      ...assets,
      staticModel: buildStaticModel(
        assets.kernel,
        messages.filter((message) => !isLeftOut(message)),
      ),
    });
    const outcomes = messages.filter(isTested).map(({ label, mail }) => ({
      label,
      logOdds: filter.score(textMail(cleanText(mail.fields), mail.fingerprint)).logOdds,
    }));
    const good = outcomes.filter(({ label }) => label === "good");
    const moved = (cost: number): number =>
      good.filter(({ logOdds }) => logOdds > junkThresholdLogOdds(cost)).length;
    return [leftOut, good.length, formatPercent(oneMinusAuc(outcomes)), moved(1), moved(DEFAULT_COST)].map(
      String,
    );
  });
  return markdownTable(
    [["Left out", "Good messages", "1-AUC", "Would move at cost 1", "At cost 9"], ...rows],
    { alignDelimiters: false },
  );
}
