import { range } from "d3-array";
import type { Collection } from "./corpora/collection.ts";
import type { Corpus } from "./corpora/corpus.ts";
import { FEATURE_SIZES } from "./feature-ranking.ts";
import { seededShuffler } from "./folds.ts";
import { dividedByAge, genSpamWithStandIn } from "./medlock/corpora.ts";
import { adaptiveReport } from "./medlock/report.ts";
import { fileStem, type Report } from "./report.ts";
import { chartsSvg } from "./zhang/charts.ts";
import { type CorpusResults, runExperiment } from "./zhang/experiment.ts";
import {
  findingsTable,
  learnersTable,
  measuresTable,
  rankingsTable,
  resultsTsv,
  TABLE_SIZE,
} from "./zhang/tables.ts";

const QUICK = { messages: 500, sizes: [50, 300, 2000, TABLE_SIZE] };

/** A seeded sample, in the corpus's order. */
function sampled({ name, messages, folds }: Corpus): Corpus {
  const chosen = new Set(seededShuffler()(range(messages.length)).slice(0, QUICK.messages));
  const isChosen = (_: unknown, position: number): boolean => chosen.has(position);
  return { name, messages: messages.filter(isChosen), folds: folds?.filter(isChosen) };
}

function remark(text: string): Report {
  return { blocks: [text], files: {} };
}

/** Runs both studies, and hands out each part of the report as soon as it is ready. */
export function* runStudies(collection: Collection, { quick }: { quick: boolean }): Generator<Report> {
  const prepare = (corpus: Corpus): Corpus => (quick ? sampled(corpus) : corpus);
  const spamAssassin = prepare(collection.spamAssassin);
  if (collection.missing.length > 0) yield remark(`Not found, so skipped: ${collection.missing.join(", ")}.`);
  if (quick) {
    yield remark(
      `Quick mode: ${QUICK.sizes.length} sizes, and ${QUICK.messages} messages of each corpus but GenSpam. The figures are rough.`,
    );
  }

  yield remark("## Medlock (2006)");
  if (collection.genSpam) yield adaptiveReport(genSpamWithStandIn(collection.genSpam, spamAssassin.messages));
  yield adaptiveReport(dividedByAge(spamAssassin.name, spamAssassin.messages));

  yield remark("## Zhang, Zhu and Yao (2004)");
  const all: CorpusResults[] = [];
  for (const corpus of [spamAssassin, ...collection.others.map(prepare)]) {
    const results = runExperiment(corpus, quick ? QUICK.sizes : FEATURE_SIZES);
    const stem = fileStem(corpus.name);
    all.push(results);
    yield {
      blocks: [measuresTable(results), learnersTable(results), rankingsTable(results)],
      files: { [`${stem}.svg`]: chartsSvg(results), [`${stem}.tsv`]: resultsTsv(results) },
    };
  }
  yield remark(findingsTable(all));
}
