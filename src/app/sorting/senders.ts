import type { Trust } from "../../core/decision/decide.ts";
import {
  countAuthenticator,
  type Identity,
  identityOf,
  NO_AUTHENTICATORS,
} from "../../core/decision/identity.ts";
import { matchingRules, type Rule } from "../../core/decision/rules.ts";
import type { App } from "../app.ts";
import { sentIndex } from "../learning/sent-mail.ts";
import type { Reading } from "../reading.ts";

/** What the user's addresses, contacts, sent mail and rules say of a message's sender. */
export class Senders {
  private constructor(
    private readonly app: App,
    private readonly ownAddresses: string[],
    private readonly contacts: ReadonlySet<string>,
  ) {}

  static async open(app: App): Promise<Senders> {
    const [own, contacts] = await Promise.all([ownAddressesOf(app), app.mailbox.contactAddresses()]);
    return new Senders(app, own, contacts);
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

  trustIn(reading: Reading): Trust | undefined {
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

export async function ownAddressesOf(app: App): Promise<string[]> {
  return (await app.mailbox.accounts()).flatMap(({ addresses }) => addresses);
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
