import { type Decision, decide, type Facts, type Trust } from "../../core/decision/decide.ts";
import {
  countAuthenticator,
  type Identity,
  identityOf,
  NO_AUTHENTICATORS,
} from "../../core/decision/identity.ts";
import { matchingRules, type Rule } from "../../core/decision/rules.ts";
import type { Label } from "../../core/lesson.ts";
import type { Mail } from "../../core/mail/mail.ts";
import type { Score } from "../../core/score.ts";
import type { App } from "../app.ts";
import { sentIndex } from "../learning/sent-mail.ts";
import type { Message } from "../ports/mailbox.ts";
import { type ReadAttempt, type Reading, readAll } from "../reading.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { floodOddsByAccount } from "./flood.ts";

export interface Judgement extends Decision, Pick<DecisionRecord, "rulePattern" | "obstacle"> {
  facts: Facts;
}

/** Gathers the facts about messages and decides on them. It changes nothing. */
export class Judge {
  private readonly scores = new WeakMap<Mail, Score>();

  private constructor(
    private readonly app: App,
    readonly ownAddresses: string[],
    private readonly contacts: ReadonlySet<string>,
    private readonly floodOdds: ReadonlyMap<string, number | undefined>,
  ) {}

  static async open(app: App): Promise<Judge> {
    const [accounts, contacts, floodOdds] = await Promise.all([
      app.mailbox.accounts(),
      app.mailbox.contactAddresses(),
      floodOddsByAccount(app),
    ]);
    const ownAddresses = accounts.flatMap(({ addresses }) => addresses);
    return new Judge(app, ownAddresses, contacts, floodOdds);
  }

  /** Scores each message as it comes in, in time that would be spent waiting for the next. */
  readAll(messages: readonly Message[]): Promise<ReadAttempt[]> {
    return readAll(this.app, messages, ({ mail }) =>
      this.scores.set(mail, this.app.learner.filter.score(mail)),
    );
  }

  judge(attempt: ReadAttempt, userLabel: Label | undefined): Judgement {
    const cost = this.app.state.current.settings.falsePositiveCost;
    if (!attempt.mail) {
      const facts = { logOdds: 0, ready: false, nearCopy: false, unjudged: true, userLabel };
      return { ...decide(facts, cost), facts, obstacle: attempt.obstacle, rulePattern: undefined };
    }
    const { obstacle } = attempt.mail;
    const { logOdds, ready, nearCopy } =
      this.scores.get(attempt.mail) ?? this.app.learner.filter.score(attempt.mail);
    const [rule] = this.rulesFor(attempt);
    const facts: Facts = {
      ...{ logOdds, ready, nearCopy, userLabel },
      rule: rule?.action,
      trust: this.trustIn(attempt),
      unjudged: obstacle !== undefined,
      floodOdds: this.floodOdds.get(attempt.message.accountId),
    };
    return { ...decide(facts, cost), facts, obstacle, rulePattern: userLabel ? undefined : rule?.pattern };
  }

  /** Narrowest first. A forged sender is allowed by no rule, and the user's own address is subject to none. */
  rulesFor(reading: Reading): Rule[] {
    const { from } = reading.mail;
    if (this.ownAddresses.includes(from.address)) return [];
    const rules = matchingRules(this.app.state.current.rules, from);
    return this.identityOf(reading) === "forged" ? rules.filter(({ action }) => action === "block") : rules;
  }

  private identityOf({ message, mail }: Reading): Identity {
    const known = this.app.state.current.authenticators[message.accountId] ?? NO_AUTHENTICATORS;
    return identityOf(mail, this.ownAddresses, known);
  }

  private trustIn(reading: Reading): Trust | undefined {
    const identity = this.identityOf(reading);
    if (identity === "forged") return undefined;
    const { from, references } = reading.mail;
    const sent = sentIndex(this.app.state.current.sent);
    if (identity === "plausible") {
      if (this.contacts.has(from.address)) return "contact";
      if (sent.addresses.has(from.address) || this.ownAddresses.includes(from.address))
        return "correspondent";
    }
    return references.some((id) => sent.messageIds.has(id)) ? "reply" : undefined;
  }
}

/** Keeps track of which server stamps each account's mail. */
export async function noteAuthenticators(app: App, readings: readonly Reading[]): Promise<void> {
  if (readings.length === 0) return;
  const authenticators = { ...app.state.current.authenticators };
  for (const { message, mail } of readings) {
    const known = authenticators[message.accountId] ?? NO_AUTHENTICATORS;
    authenticators[message.accountId] = countAuthenticator(known, mail);
  }
  await app.state.set({ authenticators });
}
