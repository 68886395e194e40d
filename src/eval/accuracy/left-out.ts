import { markdownTable } from "markdown-table";
import { DEFAULT_COST, junkThresholdLogOdds } from "../../core/decision/cost.ts";
import { Filter } from "../../core/filter.ts";
import { type SourcedMail, textMail } from "../corpora.ts";
import { formatPercent, oneMinusAuc } from "../metrics.ts";
import { withProgress } from "../progress.ts";
import { buildStaticModel } from "../static-model/build.ts";
import { cleanText } from "../static-model/clean.ts";

const REAL_GOOD_SOURCES = ["list-users", "list-spanish", "transactional", "newsletters"];
/** Junk that the model has not seen either, to rank the good mail against. */
const LEFT_OUT_JUNK = "cwl";

/** The static model alone, on a source of good mail that it was made without. */
export function leftOutTable(kernel: WebAssembly.Module, messages: readonly SourcedMail[]): string {
  const rows = Array.from(withProgress("Leaving sources out", REAL_GOOD_SOURCES), (leftOut) => {
    const isTested = ({ source }: SourcedMail): boolean => source === leftOut || source === LEFT_OUT_JUNK;
    const filter = Filter.create({
      kernel,
      staticModel: buildStaticModel(
        kernel,
        messages.filter((message) => !isTested(message)),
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
