import { SENDER_SIGNS, type SenderSign } from "../../score.ts";
import type { Branch, Materials, Readings } from "../branch.ts";

/** The log-odds that each sign starts from. */
const STARTS: Record<SenderSign, number> = {
  familiar: -1.4,
  established: -2,
  stranger: 1,
  freeMail: 0.3,
  sharedHost: 1,
  borrowedBrand: 2,
  borrowedName: 0.5,
  lookAlike: 2,
  rareEnding: 1.5,
  randomDomain: 1.5,
  unproven: 1,
  ownSite: -0.8,
  anonymousLink: 1,
};

/** At first everybody is a stranger. With this many good examples, being one counts half. */
const HALF_GOOD_EXAMPLES = 20;

/** What is known of the sender, from the shipped tables and from this user's mail. */
export function senderSigns({ experience }: Materials): Branch {
  return {
    name: "senders",
    origin: "shipped",
    judgesLikeness: false,
    leaves: SENDER_SIGNS.map((sign) => ({ reads: [sign], mean: Math.abs(STARTS[sign]) })),
    spread: 0.2,
    leafSpread: 0.5,
    least: 0,
    read({ sender, inPerson }) {
      const readings: Readings = {};
      for (const sign of SENDER_SIGNS) readings[sign] = Math.sign(STARTS[sign]) * Number(sender[sign]);
      const good = experience.examples("good");
      // Every enquiry comes from somebody new.
      const newness = inPerson ? 0 : good / (good + HALF_GOOD_EXAMPLES);
      readings.stranger = newness * Number(sender.stranger);
      readings.freeMail = newness * Number(sender.freeMail);
      return readings;
    },
  };
}
