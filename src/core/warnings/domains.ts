import type { Mail } from "../mail/mail.ts";
import { isFreeMail, isListed, labelOf } from "../senders/domains.ts";
import { brandImitatedBy, outlineOf } from "../senders/look-alike.ts";
import { lookUp, type SenderTables } from "../senders/tables.ts";
import type { Circle, Warning } from "./warning.ts";

/** Shorter names are one slip away from too many honest ones. */
const MIN_CHARS = { sameLook: 4, oneSlip: 8 };

/** A letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

function imitates(label: string, outline: string, known: string): boolean {
  const knownLabel = labelOf(known);
  if (knownLabel === label || knownLabel.length < MIN_CHARS.sameLook) return false;
  // Comparing lengths first spares the outlines of thousands of domains.
  if (Math.abs(knownLabel.length - outline.length) > 2) return false;
  return (
    outline === outlineOf(knownLabel) ||
    (knownLabel.length >= MIN_CHARS.oneSlip && isOneSlipApart(label, knownLabel))
  );
}

/** A domain that is nearly that of someone whom the user knows, or of a brand. */
export function lookAlikeWarning(
  { from: { domain } }: Mail,
  tables: SenderTables,
  circle: Circle,
): Warning | undefined {
  if (circle.domains.has(domain) || isListed(tables, domain) || isFreeMail(tables, domain)) return undefined;
  const label = labelOf(domain);
  const outline = outlineOf(label);
  const claimed =
    [...circle.domains].find((known) => imitates(label, outline, known)) ??
    imitatedBrand(tables, domain, outline);
  return claimed ? { kind: "lookAlike", claimed, actual: domain } : undefined;
}

/** A short or ordinary name, such as Apple's, counts only where a digit or another script stands for a letter. */
function imitatedBrand(tables: SenderTables, domain: string, outline: string): string | undefined {
  const isDisguised = /^xn--|[a-z][01]/.test(labelOf(domain)) && outline.length >= MIN_CHARS.sameLook;
  const key = brandImitatedBy(tables, domain) ?? (isDisguised ? outline : "");
  const domains = (lookUp(tables.brands, key) ?? lookUp(tables.ambiguousBrands, key))?.split(" ") ?? [];
  return domains.includes(`${key}.com`) ? `${key}.com` : domains.find((own) => labelOf(own) === key);
}
