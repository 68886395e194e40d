import type { Sender } from "../mail/mail.ts";
import { labelOf } from "./domains.ts";
import { lookUp, type SenderTables } from "./tables.ts";

/** Words that companies, and those who pose as them, put beside a name. They name nobody. */
const ROLE_WORDS = new Set(
  `account accounts admin administrator alert alerts app assistance bank banking billing care center centre cloud co
  com confirmation corp customer customers delivery department dept desk do drive e email express from global help
  helpdesk id inc info invoice llc ltd mail member membership message net news newsletter no noreply not notice
  notification notifications office official online order orders payment payments portal prime renewal reply reward
  rewards safety secure security service services shipment shipping store subscription support system team the tracking
  update updates us usa verification web
  benachrichtigung de konto kundendienst kundenservice sicherheit
  client clients compte equipe fr livraison securite
  atencion cliente cuenta equipo es seguridad servicio soporte`.split(/\s+/),
);
const MAX_NAME_WORDS = 8;
const MAX_BRAND_WORDS = 4;

/** A name's words, in lower case and without accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’™®©]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for two spellings of one name, and empty for a name such as "Customer Service". */
export function nameKey(name: string): string {
  return wordsOf(name)
    .filter((word) => !ROLE_WORDS.has(word))
    .join("");
}

export interface Brand {
  key: string;
  domains: string[];
}

/**
 * The brand that a display name claims to be. An ambiguous one must stand alone or among role words: "Apple
 * Support" claims one, and "Apple Tree Nursery" does not. A person is not the brand that shares a word of their name.
 */
export function brandClaimedBy(tables: SenderTables, { name, address }: Sender): Brand | undefined {
  // A capital I within a word passes for an l.
  const words = wordsOf(name.replace(/(?<=[a-z])I(?![a-zA-Z]{2})/g, "l")).slice(0, MAX_NAME_WORDS);
  for (let length = Math.min(words.length, MAX_BRAND_WORDS); length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const claimed = words.slice(start, start + length);
      if (claimed.every((word) => ROLE_WORDS.has(word))) continue;
      const key = claimed.join("");
      const others = words.toSpliced(start, length).filter((word) => !ROLE_WORDS.has(word));
      if (others.some((word) => word.length > 2 && address.includes(word))) continue;
      const isNickname = words.length === 1 && address.startsWith(`${key}@`);
      const mayBeAmbiguous = others.length === 0 && !isNickname;
      const domains =
        lookUp(tables.brands, key) ?? (mayBeAmbiguous ? lookUp(tables.ambiguousBrands, key) : undefined);
      if (domains !== undefined) return { key, domains: domains.split(" ") };
    }
  }
  return undefined;
}

/** A brand has more national domains than any list holds, so its label under another ending counts too. */
export function belongsTo(brand: Brand, domain: string): boolean {
  const label = labelOf(domain).replaceAll("-", "");
  return label === brand.key || brand.domains.some((own) => labelOf(own).replaceAll("-", "") === label);
}

/** "Ann via Some Service": a list or a service has put its own address on what somebody else wrote. */
export function isRelayed({ name }: Sender): boolean {
  return /\svia\s/i.test(name);
}
