import type { Label } from "../lesson.ts";
import type { Mail } from "../mail/mail.ts";
import { CountTable } from "./count-table.ts";
import type { Kernel } from "./kernel.ts";
import type { Part } from "./snapshot.ts";
import { textKey } from "./text-key.ts";

const BUCKET_BITS = 13;

/** Which sender addresses, sender domains and link domains the user's good mail uses. */
export class Sources {
  readonly parts: Part[];
  readonly #kernel: Kernel;
  readonly #counts: CountTable;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#counts = new CountTable(kernel, BUCKET_BITS);
    this.parts = [this.#counts];
  }

  /** A sender that failed authentication is another source than the one it names. */
  senderKey({ authentication }: Mail, name: string): number {
    return textKey(this.#kernel, `${authentication[0]?.result === "fail" ? "forged" : "from"} ${name}`);
  }

  linkKey(domain: string): number {
    return textKey(this.#kernel, `link ${domain}`);
  }

  keysOf(mail: Mail): number[] {
    const senders = [mail.from.address, mail.from.domain].filter(Boolean);
    return [
      ...senders.map((name) => this.senderKey(mail, name)),
      ...mail.linkDomains.map((domain) => this.linkKey(domain)),
    ];
  }

  /** Of junk only the sender's domain is counted, so that its many links do not crowd out good sources. */
  count(mail: Mail, label: Label, amount: number): void {
    const keys = label === "good" ? this.keysOf(mail) : [this.senderKey(mail, mail.from.domain)];
    for (const key of keys) this.#counts.add(key, label, amount);
  }

  isUsedByGoodMail(key: number): boolean {
    return this.#counts.count(key, "good") > 0;
  }

  /** From 0 for a sender's domain that is new or sends junk, towards 1 for one that has sent only good mail. */
  familiarity(mail: Mail): number {
    const key = this.senderKey(mail, mail.from.domain);
    const good = this.#counts.count(key, "good");
    return good / (good + this.#counts.count(key, "junk") + 0.5);
  }
}
