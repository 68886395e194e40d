import { type Decision, decide, type Facts } from "../../core/decision/decide.ts";
import type { Label } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import type { Message } from "../ports/mailbox.ts";
import { type ReadAttempt, readAll } from "../reading.ts";
import type { DecisionRecord } from "../state/decision-record.ts";
import { Senders } from "./senders.ts";

export interface Judgement extends Decision, Pick<DecisionRecord, "rulePattern" | "obstacle"> {
  facts: Facts;
}

/** Scores each message as it comes in, in time that would be spent waiting for the next. */
export function readAndScore(app: App, messages: readonly Message[]): Promise<ReadAttempt[]> {
  return readAll(app, messages, (reading) => {
    reading.score = app.learner.filter.score(reading.mail);
  });
}

/** Gathers the facts about messages and decides on them. It changes nothing. */
export class Judge {
  private constructor(
    private readonly app: App,
    private readonly senders: Senders,
  ) {}

  static async open(app: App): Promise<Judge> {
    return new Judge(app, await Senders.open(app));
  }

  judge(attempt: ReadAttempt, userLabel: Label | undefined): Judgement {
    const cost = this.app.state.current.settings.falsePositiveCost;
    if (!attempt.mail) {
      const facts = { logOdds: 0, ready: false, nearCopy: false, unjudged: true, userLabel };
      return { ...decide(facts, cost), facts, obstacle: attempt.obstacle, rulePattern: undefined };
    }
    const { obstacle } = attempt.mail;
    const { logOdds, ready, nearCopy } = attempt.score ?? this.app.learner.filter.score(attempt.mail);
    const [rule] = this.senders.rulesFor(attempt);
    const facts: Facts = {
      ...{ logOdds, ready, nearCopy, userLabel },
      rule: rule?.action,
      trust: this.senders.trustIn(attempt),
      unjudged: obstacle !== undefined,
    };
    return { ...decide(facts, cost), facts, obstacle, rulePattern: userLabel ? undefined : rule?.pattern };
  }
}
