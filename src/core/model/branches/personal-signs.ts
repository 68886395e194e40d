import type { FieldName } from "../../mail/mail.ts";
import { PERSONAL_SIGNS, type PersonalSign } from "../../score.ts";
import { isRelayed } from "../../senders/names.ts";
import type { Branch, Readings } from "../branch.ts";

const SIGNS: Record<PersonalSign, { field: FieldName; pattern: RegExp; mean: number }> = {
  hasParent: { field: "agreement", pattern: /\bthread_reply\b/, mean: 2 },
  // Only near the top, where padding that is added below cannot supply it.
  quotes: { field: "body", pattern: /^(?:.{0,300}\n)?> /s, mean: 2 },
  namesRecipient: { field: "agreement", pattern: /\bto_named\b/, mean: 1 },
  nameFitsAddress: { field: "agreement", pattern: /\bname_in_/, mean: 1 },
};

/**
 * What marks mail from a person who knows the reader, in any mailbox. Each sign counts towards good from the
 * start, so that the first mail of a new kind is spared, and loses its weight where junk imitates it.
 */
export function personalSigns(): Branch {
  return {
    name: "personal",
    origin: "shipped",
    judgesLikeness: false,
    leaves: PERSONAL_SIGNS.map((sign) => ({ reads: [sign], mean: SIGNS[sign].mean })),
    spread: 0.5,
    leafSpread: 0.8,
    least: 0,
    read({ mail }) {
      const readings: Readings = {};
      for (const sign of PERSONAL_SIGNS)
        readings[sign] = SIGNS[sign].pattern.test(mail.fields[SIGNS[sign].field]) ? -1 : 0;
      if (isRelayed(mail.from)) readings.nameFitsAddress = 0;
      return readings;
    },
  };
}
