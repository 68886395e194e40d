import { shuffler } from "d3-array";
import { chunksOf } from "../../app/lists.ts";
import type { Label } from "../../core/lesson.ts";
import type { IndexEntry } from "../corpus-index.ts";
import type { FolderRef } from "../driver/gecko.ts";
import { messageUris, runBuiltInFilter } from "../peers/built-in-filter.ts";
import { seededRandom } from "../random.ts";
import { mboxFolder } from "./mbox-folder.ts";
import type { Rig } from "./rig.ts";
import { type Comparison, compareMeans, inTurns } from "./rounds.ts";
import { type BenchMail, htmlHeavyEntries, sampleOf } from "./sample.ts";

/** Milliseconds a message, against the built-in filter's. */
export interface VersusBuiltIn {
  learning: Comparison;
  verdict: Verdicts;
  /** Each message in a request of its own, as when mail trickles in. */
  singleVerdict: Verdicts;
  htmlVerdict: Verdicts;
}

interface Verdicts extends Comparison {
  messages: number;
  meanBytes: number;
  /** The share on the right side of even odds, which shows that real work was timed. */
  rightShare: number;
}

/** Messages of one class in a folder of their own, so that both filters get the very same ones. */
interface Round {
  label: Label;
  folder: FolderRef;
  count: number;
  bytes: number;
}

const MESSAGES = { taught: 600, judged: 600, judgedSingly: 200, html: 200 };
const ROUND_SIZE = 50;

/** Teaches both filters the same mail, then times both on mail that neither has seen. */
export async function measureVersusBuiltIn(rig: Rig, entries: IndexEntry[]): Promise<VersusBuiltIn> {
  const sample = [...sampleOf(entries, MESSAGES.taught + MESSAGES.judged + MESSAGES.judgedSingly)];
  const dealt = shuffler(seededRandom(1))(sample);
  const taught = await makeRounds(rig, "Taught", dealt.splice(0, MESSAGES.taught));
  const judged = await makeRounds(rig, "Judged", dealt.splice(0, MESSAGES.judged));
  const single = await makeRounds(rig, "Single", dealt);
  const html = await makeRounds(rig, "Html", [...sampleOf(htmlHeavyEntries(), MESSAGES.html)]);
  await rig.install();
  return {
    learning: await timeLearning(rig, taught),
    verdict: await timeVerdicts(rig, judged, ROUND_SIZE),
    singleVerdict: await timeVerdicts(rig, single, 1),
    htmlVerdict: await timeVerdicts(rig, html, ROUND_SIZE),
  };
}

async function makeRounds(rig: Rig, name: string, mail: BenchMail[]): Promise<Round[]> {
  const rounds: Round[] = [];
  for (const label of ["good", "junk"] as const) {
    const ofClass = mail.filter((message) => message.label === label);
    for (const some of chunksOf(ofClass, ROUND_SIZE)) {
      const folder = await mboxFolder(rig.thunderbird, `${name}${rounds.length}`, some);
      const bytes = some.reduce((sum, { raw }) => sum + raw.length, 0);
      rounds.push({ label, folder, count: some.length, bytes });
    }
  }
  return rounds;
}

async function timeLearning(rig: Rig, rounds: Round[]): Promise<Comparison> {
  const ours = async ({ folder, label }: Round): Promise<number> => {
    const messageIds = await rig.messageIds(folder);
    const { elapsedMs, answer } = await rig.time("teachMessages", { messageIds, label });
    if (answer.failed > 0) throw new Error(`${answer.failed} messages could not be learned`);
    await rig.idle();
    return elapsedMs;
  };
  const times = await inTurns(rounds, ours, (round) => timeBuiltIn(rig, round, round.label));
  return compareMeans(times, total(rounds, "count"));
}

async function timeVerdicts(rig: Rig, rounds: Round[], perRequest: number): Promise<Verdicts> {
  let right = 0;
  const ours = async ({ folder, label }: Round): Promise<number> => {
    let sumMs = 0;
    for (const messageIds of chunksOf(await rig.messageIds(folder), perRequest)) {
      const { elapsedMs, answer } = await rig.time("judgeMessages", { messageIds });
      right += answer.filter(({ logOdds }) => (label === "junk" ? logOdds > 0 : logOdds < 0)).length;
      sumMs += elapsedMs;
    }
    return sumMs;
  };
  const times = await inTurns(rounds, ours, (round) => timeBuiltIn(rig, round));
  const messages = total(rounds, "count");
  const meanBytes = total(rounds, "bytes") / messages;
  return { ...compareMeans(times, messages), messages, meanBytes, rightShare: right / messages };
}

async function timeBuiltIn({ thunderbird }: Rig, { folder }: Round, teach?: Label): Promise<number> {
  const steps = (await messageUris(thunderbird, folder)).map((uri) => ({ uri, teach }));
  return (await runBuiltInFilter(thunderbird, steps)).elapsedMs;
}

function total(rounds: Round[], key: "count" | "bytes"): number {
  return rounds.reduce((sum, round) => sum + round[key], 0);
}
