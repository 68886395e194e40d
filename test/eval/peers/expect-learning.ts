import { expect } from "vitest";
import { measure } from "../../../src/eval/metrics.ts";
import { type Peer, replayPeer } from "../../../src/eval/peers/peer.ts";
import { spamAssassinEntries } from "../../../src/eval/spamassassin.ts";

/** Replays 150 real messages, and checks that the peer starts empty and ends up telling the classes apart. */
export async function expectLearning(peer: Peer) {
  const entries = spamAssassinEntries().filter((_, position) => position % 40 === 0);
  const { name, outcomes } = await replayPeer(peer, entries);
  expect(name).toMatch(/\d+\.\d+/);
  expect(outcomes[0]).toMatchObject({ label: "junk", verdict: "good" });
  const { oneMinusAuc, misses, junk } = measure(outcomes.slice(75), 9);
  expect(oneMinusAuc).toBeLessThan(0.1);
  expect(misses).toBeLessThan(junk);
}
