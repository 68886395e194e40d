import type { Label } from "../../core/lesson.ts";
import { type IndexEntry, readRaw } from "../corpus-index.ts";
import type { Outcome } from "../metrics.ts";
import { startProgress } from "../progress.ts";

export interface StreamMessage {
  label: Label;
  bytes: Buffer;
}

export interface PeerVerdict {
  /** On the filter's own scale; higher means likelier junk. */
  score: number;
  /** At the filter's own default threshold. */
  isJunk: boolean;
}

export interface PeerRun {
  /** With the version that ran. */
  name: string;
  verdicts: PeerVerdict[];
}

/** Another filter. It starts empty, judges each message, and is then told its label. */
export interface Peer {
  name: string;
  isInstalled(): boolean;
  replay(messages: StreamMessage[], onMessage: () => void): Promise<PeerRun>;
}

/** Not part of the message, and in some corpora it gives the label away. Junkwise ignores it too. */
const MBOX_LINE = /^From [^\n]*\n/;

export async function replayPeer(
  peer: Peer,
  entries: IndexEntry[],
): Promise<{ name: string; outcomes: Outcome[] }> {
  const messages = entries.map((entry) => ({
    label: entry.label,
    bytes: Buffer.from(readRaw(entry).replace(MBOX_LINE, ""), "latin1"),
  }));
  const progress = startProgress(peer.name, entries.length);
  const { name, verdicts } = await peer.replay(messages, progress.step).finally(progress.finish);
  const outcomes = entries.map(({ label, path }, position): Outcome => {
    const verdict = verdicts[position];
    if (!verdict || Number.isNaN(verdict.score)) throw new Error(`it gave no score for ${path}`);
    return { label, logOdds: verdict.score, verdict: verdict.isJunk ? "junk" : "good" };
  });
  return { name, outcomes };
}
