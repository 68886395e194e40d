import { isUsersWord, type Lesson } from "../lesson.ts";
import type { Mail } from "../mail/mail.ts";
import type { MailTokens } from "../mail/tokens.ts";
import { CountTable } from "./count-table.ts";
import type { Kernel } from "./kernel.ts";
import { Ring } from "./ring.ts";
import type { Part } from "./snapshot.ts";
import { textKey } from "./text-key.ts";

/** The share of word pairs that two messages must have in common. */
const MIN_SIMILARITY = 0.6;
const MAX_JUNKED = 2048;
const GOOD_SOURCE_BUCKET_BITS = 14;

// A record is the sketch of kernel/sketch.ts, then u32 keys of the message's sources, padded with 0.
const SKETCH_WORDS = 16;
const MAX_SOURCES = 12;
const RECORD_BYTES = (SKETCH_WORDS + MAX_SOURCES) * 4;

/** Remembers what the user junked, and which senders and links good mail uses. */
export class NearCopies {
  readonly parts: Part[];
  readonly #kernel: Kernel;
  readonly #junked: Ring;
  readonly #goodSources: CountTable;
  readonly #record: Uint32Array;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#junked = new Ring(kernel, MAX_JUNKED, RECORD_BYTES);
    this.#goodSources = new CountTable(kernel, GOOD_SOURCE_BUCKET_BITS);
    this.#record = kernel.allocate(Uint32Array, SKETCH_WORDS + MAX_SOURCES);
    this.parts = [...this.#junked.parts, this.#goodSources];
  }

  learn(mail: Mail, tokens: MailTokens, lesson: Lesson): void {
    if (lesson.label === "good") this.#countGoodSources(mail, 1);
    else if (isUsersWord(lesson)) {
      this.#sketch(tokens);
      this.#record.fill(0, SKETCH_WORDS).set(this.#sources(mail).slice(0, MAX_SOURCES), SKETCH_WORDS);
      this.#junked.add(textKey(this.#kernel, mail.fingerprint), this.#record);
    }
  }

  unlearn(mail: Mail, lesson: Lesson): void {
    if (lesson.label === "good") this.#countGoodSources(mail, -1);
    else if (isUsersWord(lesson)) this.#junked.remove(textKey(this.#kernel, mail.fingerprint));
  }

  matches(mail: Mail, tokens: MailTokens): boolean {
    const { run, bytes } = this.#kernel;
    const end = this.#junked.start + this.#junked.count * RECORD_BYTES;
    this.#sketch(tokens);
    let suspects: number[] | undefined;
    for (let at = this.#junked.start; ; at += RECORD_BYTES) {
      at = run.nextSimilar(this.#record.byteOffset, at, end, RECORD_BYTES, MIN_SIMILARITY);
      if (at === end) return false;
      suspects ??= this.#sources(mail).filter((key) => this.#goodSources.count(key, "good") === 0);
      if (suspects.length === 0) return false;
      const junked = new Uint32Array(bytes.buffer, at + SKETCH_WORDS * 4, MAX_SOURCES);
      if (suspects.some((key) => junked.includes(key)) && !this.#isImitatedBy(mail, junked)) return true;
    }
  }

  /** A cloned receipt links to the shop that it imitates, but does not come from there. */
  #isImitatedBy({ from }: Mail, junked: Uint32Array): boolean {
    return (
      junked.includes(textKey(this.#kernel, `link ${from.domain}`)) &&
      !junked.includes(textKey(this.#kernel, `from ${from.domain}`))
    );
  }

  #sketch({ subject, body }: MailTokens): void {
    this.#record.fill(0xffffffff, 0, SKETCH_WORDS);
    for (const { from, to } of [subject, body])
      this.#kernel.run.sketchPairs(this.#record.byteOffset, from, to);
  }

  /** A sender that failed authentication is another source than the one it names. */
  #sources({ from, linkDomains, authentication }: Mail): number[] {
    const role = authentication[0]?.result === "fail" ? "forged" : "from";
    const senders = [from.address, from.domain].filter(Boolean).map((name) => `${role} ${name}`);
    return [...senders, ...linkDomains.map((name) => `link ${name}`)].map((source) =>
      textKey(this.#kernel, source),
    );
  }

  #countGoodSources(mail: Mail, amount: number): void {
    for (const key of this.#sources(mail)) this.#goodSources.add(key, "good", amount);
  }
}
