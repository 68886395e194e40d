import { group, quantile, rollup, sum } from "d3-array";
import { isOnSharedHost, labelOf, letterPairs, meanSurprise } from "../../core/senders/domains.ts";
import { wordsOf } from "../../core/senders/names.ts";
import { type SenderTables, sortedLines } from "../../core/senders/tables.ts";
import { freeMailDomains, type Organisation, ordinaryWords, organisations } from "./sources.ts";

/** An ending that fewer listed domains have is rare. */
const MIN_DOMAINS_PER_ENDING = 12;
const MIN_BRAND_CHARS = 3;
/** Shorter names are too often somebody else's initials or first name. */
const MIN_DISTINCT_CHARS = { word: 6, phrase: 8 };
/** Many small chains bear a person's name. */
const MIN_FAME = 3;
/** The share of listed domains that would count as random letters. */
const RANDOM_SHARE = 0.005;
const LETTERS = 26;

/** Whether a display name that holds these words, among any others, can only mean the brand. */
function isDistinct(words: readonly string[], fame: number, ordinary: ReadonlySet<string>): boolean {
  const key = words.join("");
  if (words.length > 1) return key.length >= MIN_DISTINCT_CHARS.phrase;
  return key.length >= MIN_DISTINCT_CHARS.word && fame >= MIN_FAME && !ordinary.has(key);
}

function brandTables(all: readonly Organisation[]): Pick<SenderTables, "brands" | "ambiguousBrands"> {
  const ordinary = ordinaryWords();
  const named = all.flatMap(({ names, domains, fame = domains.length }) =>
    [...new Set(names)].map((name) => ({ words: wordsOf(name), domains, fame })),
  );
  const lines = { brands: [] as string[], ambiguousBrands: [] as string[] };
  for (const [key, holders] of group(named, ({ words }) => words.join(""))) {
    const domains = new Set(holders.flatMap((brand) => brand.domains));
    if (key.length < MIN_BRAND_CHARS || domains.size === 0) continue;
    const fame = sum(holders, (brand) => brand.fame);
    const table = holders.some(({ words }) => isDistinct(words, fame, ordinary))
      ? "brands"
      : "ambiguousBrands";
    lines[table].push(`${key}\t${[...domains].join(" ")}`);
  }
  return { brands: sortedLines(lines.brands), ambiguousBrands: sortedLines(lines.ambiguousBrands) };
}

function letterTables(domains: readonly string[]): Pick<SenderTables, "letterSurprise" | "randomSurprise"> {
  const labels = [...new Set(domains.map(labelOf))];
  const counts = new Array<number>(LETTERS * LETTERS).fill(1);
  for (const pair of labels.flatMap(letterPairs)) counts[pair] = (counts[pair] ?? 0) + 1;
  const letterSurprise = counts.map((count, pair) => {
    const row = pair - (pair % LETTERS);
    return Number(Math.log2(sum(counts.slice(row, row + LETTERS)) / count).toFixed(1));
  });
  const randomSurprise = quantile(labels, 1 - RANDOM_SHARE, (label) => meanSurprise(letterSurprise, label));
  return { letterSurprise, randomSurprise: randomSurprise ?? 0 };
}

/** The same packages give the same tables. */
export function senderTables(): SenderTables {
  const freeMail = new Set(freeMailDomains());
  const all = organisations();
  const established = [...new Set(all.flatMap(({ domains }) => domains))].filter(
    (domain) => !freeMail.has(domain) && !isOnSharedHost(domain),
  );
  const perEnding = rollup(
    established,
    (domains) => domains.length,
    (domain) => domain.slice(domain.lastIndexOf(".") + 1),
  );
  return {
    established: sortedLines(established),
    freeMail: sortedLines(freeMail),
    ...brandTables(all),
    commonEndings: [...perEnding]
      .filter(([ending, count]) => ending.length > 2 && count >= MIN_DOMAINS_PER_ENDING)
      .map(([ending]) => ending),
    ...letterTables(established),
  };
}
