import { topmostAuthentication } from "../decision/identity.ts";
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
  senderKey(mail: Mail, name: string): number {
    return textKey(this.#kernel, `${topmostAuthentication(mail) === "fail" ? "forged" : "from"} ${name}`);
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

  /** A negative amount takes an earlier one back. */
  countGoodMail(mail: Mail, amount: number): void {
    for (const key of this.keysOf(mail)) this.#counts.add(key, "good", amount);
  }

  isUsedByGoodMail(key: number): boolean {
    return this.#counts.count(key, "good") > 0;
  }
}
