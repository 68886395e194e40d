import type { StudyMessage } from "../corpora/corpus.ts";
import type { GenSpam, LabelledText } from "../corpora/genspam.ts";
import { seededShuffler } from "../folds.ts";
import type { AdaptiveCorpus } from "./experiment.ts";

/** As in GenSpam, where it is 300 of about 1,050 in each class. */
const ADAPTATION_SHARE = 0.28;

/** A rough copy of GenSpam's anonymising, whose placeholders are a sixth of its words. */
const PLACEHOLDERS: [RegExp, string][] = [
  [/\b(?:https?:\/\/|www\.)\S+/gi, "&WEBSITE"],
  [/(?<!\S)[^\s@]+@\S+/g, "&EMAIL"],
  [/\b\d[\d,.]*\b/g, "&NUM"],
  [/(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*/g, "&NAME"],
];

/** The tokenizer drops the ampersand and folds case, which would make `&NAME` the word "name". */
function keepPlaceholdersApart(text: string): string {
  return text.replace(/&(?=[A-Z]{3})/g, "xx");
}

function anonymise(text = ""): string {
  return keepPlaceholdersApart(
    PLACEHOLDERS.reduce((result, [pattern, placeholder]) => result.replace(pattern, placeholder), text),
  );
}

/** GenSpam's own training set is no longer available. */
export function genSpamWithStandIn(
  { adaptation, test }: GenSpam,
  spamAssassin: StudyMessage[],
): AdaptiveCorpus {
  const message = ({ label, subject, body }: LabelledText): StudyMessage => ({
    isJunk: label === "junk",
    fields: { subject: keepPlaceholdersApart(subject), body: keepPlaceholdersApart(body) },
  });
  return {
    name: "GenSpam",
    remark:
      "SpamAssassin stands in for the training set, so only the Adaptation rows compare with the study.",
    training: spamAssassin.map(({ isJunk, fields }) => ({
      isJunk,
      fields: { subject: anonymise(fields.subject), body: anonymise(fields.body) },
    })),
    adaptation: adaptation.map(message),
    test: test.map(message),
  };
}

/** Gives a corpus in order of arrival the three sets that GenSpam has. */
export function dividedByAge(name: string, messages: StudyMessage[]): AdaptiveCorpus {
  const remark =
    "The older half of each class is the training set; the rest is dealt at random to the other two.";
  const corpus: AdaptiveCorpus = { name, remark, training: [], adaptation: [], test: [] };
  for (const junk of [false, true]) {
    const older = messages.filter(({ isJunk }) => isJunk === junk);
    const newer = seededShuffler()(older.splice(older.length / 2));
    corpus.training.push(...older);
    corpus.adaptation.push(...newer.splice(0, newer.length * ADAPTATION_SHARE));
    corpus.test.push(...newer);
  }
  return corpus;
}
