import { findWarnings } from "../../core/warnings/find-warnings.ts";
import type { Circle, Warning } from "../../core/warnings/warning.ts";
import { addressIn } from "../header-key.ts";
import type { Reading } from "../mail/reader.ts";
import type { Message } from "../ports/mailbox.ts";
import {
  type Acquaintances,
  type AcquaintanceUses,
  acquaintancesOf,
  isJunkedSince,
} from "./acquaintances.ts";
import type { Senders } from "./senders.ts";

/** How many of a sender's good messages show where replies usually go. */
const USUAL_MESSAGES = 6;

/** What "I know this sender" stores of a warning. */
export function factOf({ kind, claimed, actual }: Warning): string {
  return `${kind} ${claimed} ${actual}`;
}

/** Finds the warnings for some messages. It changes nothing. */
export class Warner {
  private constructor(
    private readonly parts: AcquaintanceUses,
    private readonly known: Acquaintances,
    private readonly replies: ReadonlyMap<string, { key: string; replyTo: string }[]>,
  ) {}

  static async open(parts: AcquaintanceUses, messages: readonly Message[]): Promise<Warner> {
    const known = await acquaintancesOf(parts);
    const replies = new Map<string, { key: string; replyTo: string }[]>();
    for (const address of new Set(messages.map(({ author }) => addressIn(author)))) {
      if (!known.circle.knows(address)) continue;
      const good = (known.lessons.get(address) ?? []).filter(({ lesson }) => lesson.label === "good");
      const read = good.slice(-USUAL_MESSAGES).map(async ({ key }) => ({
        key,
        replyTo: (await parts.store.mail(key))?.replyTo ?? "",
      }));
      replies.set(address, await Promise.all(read));
    }
    return new Warner(parts, known, replies);
  }

  get circle(): Circle {
    return this.known.circle;
  }

  warningsOf(reading: Reading, senders: Senders): Warning[] {
    const { mail, key } = reading;
    const { state, learner } = this.parts;
    const earlier = (this.replies.get(mail.from.address) ?? []).filter((other) => other.key !== key);
    const warnings = findWarnings(mail, learner.filter.assets.senderTables, {
      circle: this.circle,
      isForged: senders.isForged(reading),
      usualReplyTo: earlier.flatMap(({ replyTo }) => replyTo || []),
    });
    const sender = state.current.knownSenders.find(({ address }) => address === mail.from.address);
    if (!sender || isJunkedSince(sender, this.known.lessons)) return warnings;
    return warnings.filter((warning) => !sender.facts.includes(factOf(warning)));
  }
}
