import type { FieldName, Mail } from "../mail/mail.ts";

/**
 * What marks mail from a person who knows the reader, in any mailbox. Each sign counts towards good from the
 * start, so that the first mail of a new kind is spared, and loses its weight where junk imitates it.
 */
export const PERSONAL_SIGNS = {
  hasParent: { field: "agreement", pattern: /\bthread_reply\b/, mean: 2 },
  // Only near the top, where padding that is added below cannot supply it.
  quotes: { field: "body", pattern: /^(?:.{0,300}\n)?> /s, mean: 2 },
  namesRecipient: { field: "agreement", pattern: /\bto_named\b/, mean: 1 },
  nameFitsAddress: { field: "agreement", pattern: /\bname_in_/, mean: 1 },
} satisfies Record<string, { field: FieldName; pattern: RegExp; mean: number }>;

export type PersonalSign = keyof typeof PERSONAL_SIGNS;
export const SIGN_NAMES = Object.keys(PERSONAL_SIGNS) as PersonalSign[];

export function showsSign({ fields }: Mail, sign: PersonalSign): boolean {
  const { field, pattern } = PERSONAL_SIGNS[sign];
  return pattern.test(fields[field]);
}
