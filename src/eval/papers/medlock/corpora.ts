import type { StudyMessage } from "../corpora/corpus.ts";
import type { GenSpam, LabelledText } from "../corpora/genspam.ts";
import { seededShuffler } from "../folds.ts";
import { wordSplitter } from "../words.ts";
import type { AdaptiveCorpus } from "./experiment.ts";

/** As in GenSpam, where it is 300 of about 1,050 in each class. */
const ADAPTATION_SHARE = 0.28;
const TOKEN_RULES = { keepPunctuation: false, maxWordLength: 15 };

/** A rough copy of GenSpam's anonymising, whose placeholders are a sixth of its words. */
const PLACEHOLDERS: [RegExp, string][] = [
  [/\b(?:https?:\/\/|www\.)\S+/gi, "&WEBSITE"],
  [/(?<!\S)[^\s@]+@\S+/g, "&EMAIL"],
  [/\b\d[\d,.]*\b/g, "&NUM"],
  [/(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*/g, "&NAME"],
];

const TOKEN = /&?[\p{L}\d]+(?:-[\p{L}\d]+)*|'\p{L}+/gu;

/** Anonymised, with spaces between its tokens. */
function inGenSpamForm(text = ""): string {
  const anonymised = PLACEHOLDERS.reduce((result, [pattern, name]) => result.replace(pattern, name), text);
  return anonymised.match(TOKEN)?.join(" ") ?? "";
}

/** GenSpam is published as the study's own tokens, which splitting or folding them again would change. */
function publishedTokens(text: string): string[] {
  return text
    .split(/\s+/)
    .filter((token) => /[a-z\d]/i.test(token) && token.length <= TOKEN_RULES.maxWordLength);
}

/** GenSpam's own training set is no longer available. */
export function genSpamWithStandIn(
  { adaptation, test }: GenSpam,
  spamAssassin: StudyMessage[],
): AdaptiveCorpus {
  const message = ({ label, subject, body }: LabelledText): StudyMessage => ({
    isJunk: label === "junk",
    fields: { subject, body },
  });
  return {
    name: "GenSpam",
    remark:
      "SpamAssassin stands in for the training set, so only the Adaptation rows compare with the study.",
    split: publishedTokens,
    training: spamAssassin.map(({ isJunk, fields }) => ({
      isJunk,
      fields: { subject: inGenSpamForm(fields.subject), body: inGenSpamForm(fields.body) },
    })),
    adaptation: adaptation.map(message),
    test: test.map(message),
  };
}

/** Gives a corpus in order of arrival the three sets that GenSpam has. */
export function dividedByAge(name: string, messages: StudyMessage[]): AdaptiveCorpus {
  const remark =
    "The older half of each class is the training set; the rest is dealt at random to the other two.";
  const corpus: AdaptiveCorpus = {
    name,
    remark,
    split: wordSplitter(TOKEN_RULES),
    training: [],
    adaptation: [],
    test: [],
  };
  for (const junk of [false, true]) {
    const older = messages.filter(({ isJunk }) => isJunk === junk);
    const newer = seededShuffler()(older.splice(older.length / 2));
    corpus.training.push(...older);
    corpus.adaptation.push(...newer.splice(0, newer.length * ADAPTATION_SHARE));
    corpus.test.push(...newer);
  }
  return corpus;
}
