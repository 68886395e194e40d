import type { FieldName } from "../mail/mail.ts";
import type { Token } from "../mail/tokens.ts";
import type { Explanation, Phrase } from "../score.ts";

const MAX_PHRASES = 8;
const MAX_PHRASE_TOKENS = 4;
/** A neighbour joins a phrase when it weighs at least this much of the phrase's heaviest token. */
const JOINING_SHARE = 0.4;

/** Groups a field's tokens into phrases around the heaviest ones. */
export function phrasesOf(field: FieldName, tokens: readonly Token[]): Phrase[] {
  const shares = tokens.map(({ text, share }) => (text ? share : 0));
  const heaviestFirst = [...shares.entries()].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const phrases: Phrase[] = [];
  for (const [centre, peak] of heaviestFirst) {
    if (!shares[centre]) continue;
    const joins = (index: number): boolean => (shares[index] ?? 0) / peak >= JOINING_SHARE;
    let from = centre;
    let to = centre + 1;
    while (to - from < MAX_PHRASE_TOKENS && joins(from - 1)) from--;
    while (to - from < MAX_PHRASE_TOKENS && joins(to)) to++;
    const text = tokens
      .slice(from, to)
      .map((token) => (token.afterGap ? ` ${token.text}` : token.text))
      .join("")
      .trim();
    phrases.push({ text, field, logOdds: shares.slice(from, to).reduce((sum, share) => sum + share) });
    shares.fill(0, from, to);
  }
  return phrases;
}

/** The heaviest phrases each way, each text once. */
export function heaviestPhrases(
  phrases: readonly Phrase[],
): Pick<Explanation, "towardsJunk" | "towardsGood"> {
  const byText = new Map<string, Phrase>();
  for (const phrase of phrases.toSorted((a, b) => Math.abs(b.logOdds) - Math.abs(a.logOdds))) {
    if (/[\p{L}\p{N}]/u.test(phrase.text) && !byText.has(phrase.text)) byText.set(phrase.text, phrase);
  }
  const distinct = [...byText.values()];
  return {
    towardsJunk: distinct.filter((phrase) => phrase.logOdds > 0).slice(0, MAX_PHRASES),
    towardsGood: distinct.filter((phrase) => phrase.logOdds < 0).slice(0, MAX_PHRASES),
  };
}
