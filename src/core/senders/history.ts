import { topmostAuthentication } from "../decision/identity.ts";
import type { Label } from "../lesson.ts";
import type { Mail } from "../mail/mail.ts";
import { isFreeMail, isListed, isOnSharedHost, labelOf } from "./domains.ts";
import { slipsOf } from "./look-alike.ts";
import { isRelayed, nameKey } from "./names.ts";
import type { SenderTables } from "./tables.ts";
import { hasTag } from "./tags.ts";

/** A good and a junk count for any text. */
export interface Tally {
  add(text: string, label: Label, amount: number): void;
  count(text: string, label: Label): number;
}

/** Under which heading a message is counted, and which headings speak for it. */
const HEADINGS = {
  pass: { own: "proven", trusted: ["proven", "plain"] },
  unreported: { own: "plain", trusted: ["proven", "plain"] },
  // A sender that used to prove itself and now does not may be somebody else.
  none: { own: "plain", trusted: ["plain"] },
  fail: { own: "forged", trusted: ["forged"] },
};

const AUTOMATIC = /^[^@]*(?:reply|notif|alert|news|order|receipt|billing|mailer)/;

/** Who has sent this user good mail and junk, and under which names. */
export class SenderHistory {
  readonly #tables: SenderTables;
  readonly #tally: Tally;

  constructor(tables: SenderTables, tally: Tally) {
    this.#tables = tables;
    this.#tally = tally;
  }

  /** A negative amount takes an earlier one back. */
  count(mail: Mail, label: Label, amount: number): void {
    const { name, domain } = mail.from;
    if (!domain) return;
    const sender = this.#senderOf(mail);
    this.#tally.add(`${headingsOf(mail).own} ${sender}`, label, amount);
    this.#tally.add(`name ${nameKey(name)}`, label, amount);
    if (label === "junk" || sender !== domain) return;
    this.#tally.add(`label ${labelOf(domain)}`, label, amount);
    for (const slip of slipsOf(domain)) this.#tally.add(`slip ${slip}`, label, amount);
  }

  /**
   * Returns whether this good letter shows how people write. A reply does. Other plain mail may be a shop's notices,
   * so only the first from each address counts.
   */
  countLetter(mail: Mail, sign: 1 | -1): boolean {
    if (hasTag(mail, "thread_reply")) return true;
    const { address, domain } = mail.from;
    const isCompany = isListed(this.#tables, domain) && !isFreeMail(this.#tables, domain);
    if (isCompany || AUTOMATIC.test(address)) return false;
    const key = `letter ${address}`;
    const before = this.#tally.count(key, "good");
    this.#tally.add(key, "good", sign);
    return before === (sign > 0 ? 0 : 1);
  }

  lessonsFrom(mail: Mail, label: Label): number {
    const sender = this.#senderOf(mail);
    let lessons = 0;
    for (const heading of headingsOf(mail).trusted)
      lessons += this.#tally.count(`${heading} ${sender}`, label);
    return lessons;
  }

  /** Whether good mail has come under this display name. */
  knowsName(name: string): boolean {
    const key = nameKey(name);
    return key !== "" && this.#tally.count(`name ${key}`, "good") > 0;
  }

  /** Whether good mail has come from this domain under any ending. */
  knowsLabel(domain: string): boolean {
    return this.#tally.count(`label ${labelOf(domain)}`, "good") > 0;
  }

  /** Whether the domain is one slip of the pen away from one that good mail has come from. */
  knowsLookAlike(domain: string): boolean {
    return (
      !this.knowsLabel(domain) &&
      slipsOf(domain).some((slip) => this.#tally.count(`slip ${slip}`, "good") > 0)
    );
  }

  /** Where anyone can have an address, one user's mail says nothing of the next. */
  #senderOf({ from }: Mail): string {
    const { name, address, domain } = from;
    if (isRelayed(from)) return `${nameKey(name)} ${address}`;
    return isFreeMail(this.#tables, domain) || isOnSharedHost(domain) ? address : domain;
  }
}

function headingsOf(mail: Mail): (typeof HEADINGS)["pass"] {
  return HEADINGS[topmostAuthentication(mail) ?? "unreported"];
}
