import type { Trust } from "../../core/decision/decide.ts";
import {
  countAuthenticator,
  type Identity,
  identityOf,
  NO_AUTHENTICATORS,
} from "../../core/decision/identity.ts";
import { matchingRules, type Rule } from "../../core/decision/rules.ts";
import type { Sender } from "../../core/mail/mail.ts";
import { addressIn } from "../header-key.ts";
import type { ReadAttempt, Reading } from "../mail/reader.ts";
import type { State, Update } from "../state/state.ts";
import type { Uses } from "./parts.ts";
import { sentIndex } from "./sent-mail.ts";

/** Of a message that was not read, Thunderbird's listing still shows the sender. */
export function senderOf({ mail, message: { author } }: ReadAttempt): Sender {
  return mail ? mail.from : senderIn(author);
}

/** The sender in `Name <address>`. */
export function senderIn(author: string): Sender {
  const name = author.slice(0, Math.max(0, author.lastIndexOf("<"))).trim();
  return { address: addressIn(author), name: name.replace(/^"|"$/g, ""), domain: "" };
}

/** What the user's addresses, contacts, sent mail and rules say of a message's sender. */
export class Senders {
  private constructor(
    private readonly state: State,
    private readonly ownAddresses: string[],
    private readonly contacts: ReadonlySet<string>,
  ) {}

  static async open({ state, folders, mailbox }: Uses<"state" | "folders" | "mailbox">): Promise<Senders> {
    const [own, contacts] = await Promise.all([folders.ownAddresses(), mailbox.contactAddresses()]);
    return new Senders(state, own, contacts);
  }

  isOwn(attempt: ReadAttempt): boolean {
    return this.ownAddresses.includes(senderOf(attempt).address);
  }

  /** Narrowest first. A forged sender is allowed by no rule, and the user's own address is subject to none. */
  rulesFor(attempt: ReadAttempt): Rule[] {
    if (this.isOwn(attempt)) return [];
    const rules = matchingRules(this.state.current.rules, senderOf(attempt));
    return this.identityOf(attempt) === "forged" ? rules.filter(({ action }) => action === "block") : rules;
  }

  trustIn(attempt: ReadAttempt): Trust | undefined {
    const identity = this.identityOf(attempt);
    const { address } = senderOf(attempt);
    const { sent, distrusted } = this.state.current;
    if (identity === "forged" || distrusted.some((sender) => sender.address === address)) return undefined;
    const { addresses, messageIds } = sentIndex(sent);
    if (identity === "plausible") {
      if (this.contacts.has(address)) return "contact";
      if (addresses.has(address) || this.isOwn(attempt)) return "correspondent";
    }
    return attempt.mail?.references.some((id) => messageIds.has(id)) ? "reply" : undefined;
  }

  isForged(attempt: ReadAttempt): boolean {
    return this.identityOf(attempt) === "forged";
  }

  /** Whether the account's own server vouches for the sender, as it must for the user's own address. */
  isAuthenticated({ mail, message }: ReadAttempt): boolean {
    const known = this.state.current.authenticators[message.accountId] ?? NO_AUTHENTICATORS;
    return mail !== undefined && identityOf(mail, [mail.from.address], known) === "plausible";
  }

  private identityOf(attempt: ReadAttempt): Identity {
    if (!attempt.mail) return this.isOwn(attempt) ? "unproven" : "plausible";
    const known = this.state.current.authenticators[attempt.message.accountId] ?? NO_AUTHENTICATORS;
    return identityOf(attempt.mail, this.ownAddresses, known);
  }
}

/** Keeps track of which server stamps each account's mail. */
export function withAuthenticators(readings: readonly Reading[]): Update {
  return (values) => {
    const authenticators = { ...values.authenticators };
    for (const { message, mail } of readings) {
      const known = authenticators[message.accountId] ?? NO_AUTHENTICATORS;
      authenticators[message.accountId] = countAuthenticator(known, mail);
    }
    return { authenticators };
  };
}
