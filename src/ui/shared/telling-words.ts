import type { Phrase } from "../../core/score.ts";

/** Words that weigh with the model and say nothing to a reader. Those of one or two letters need no entry. */
const COMMON_WORDS = new Set(
  `http https www com org net html htm php mailto nbsp
  the and for you your yours our ours are was were not but all any can has have had this that these those with
  from will would could should been being they them their there here then than what when where which who why how
  its it's i'm i've don't about into out over also just only very more most some such does did may one his her she
  him get got before after because through while
  der die das den dem des ein eine einen einem einer und oder aber ist sind war wir sie ihr ihre ihren ihnen uns
  unser unsere mit von für auf aus bei nach zum zur nicht auch sich dass wird werden haben hat ich wie
  les des une aux est sont pour par sur dans avec vous votre vos nous notre nos que qui pas plus ces cette
  los las del una unos por para con sus usted nuestro nuestra como más este esta son`.split(/\s+/),
);
/** Two Chinese characters or katakana make a word. Hiragana alone is mostly grammar. */
const WORD = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{2}|(?:(?!\p{sc=Hiragana})[\p{L}'’]){3,}/gu;

function isTelling(chunk: string): boolean {
  const words = chunk.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
  return words.some((word) => !COMMON_WORDS.has(word));
}

/** The phrases from their first telling word to their last, each once. Those without any are left out. */
export function tellingPhrases(phrases: readonly Phrase[]): Phrase[] {
  const byText = new Map<string, Phrase>();
  for (const phrase of phrases) {
    const chunks = phrase.text.replace(/https?:\/*/gi, " ").split(/\s+/);
    const text = chunks
      .slice(chunks.findIndex(isTelling), chunks.findLastIndex(isTelling) + 1)
      .join(" ")
      .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, "");
    if (text && !byText.has(text.toLowerCase())) byText.set(text.toLowerCase(), { ...phrase, text });
  }
  return [...byText.values()];
}
