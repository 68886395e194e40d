import punycode from "punycode/punycode.js";
import { skeletonOf } from "../mail/text/look-alikes.ts";
import { labelOf } from "./domains.ts";
import { lookUp, type SenderTables } from "./tables.ts";

/** Shorter names are one slip away from too many honest ones. */
const MIN_LABEL_CHARS = 6;
const MAX_LABEL_CHARS = 30;
const MAX_SPELLINGS = 16;

/** A label as a hurried reader sees it, in whatever script it is written. I, l and 1 are all l. */
export function outlineOf(label: string): string {
  return skeletonOf(readable(label)).replaceAll("-", "").replaceAll("rn", "m").replaceAll("vv", "w");
}

function readable(label: string): string {
  try {
    return punycode.toUnicode(label);
  } catch {
    // A sender can write anything after xn--.
    return label;
  }
}

/** A label's outline, and that with each letter left out. Two labels one slip apart have one of these in common. */
export function slipsOf(domain: string): string[] {
  const outline = outlineOf(labelOf(domain));
  if (outline.length < MIN_LABEL_CHARS || outline.length > MAX_LABEL_CHARS) return [];
  return [
    ...new Set([outline, ...Array.from(outline, (_, at) => outline.slice(0, at) + outline.slice(at + 1))]),
  ];
}

/** The spellings that a label could pass for: with look-alike characters read as letters, or a doubled letter once. */
function respellings(label: string): string[] {
  const undoubled = label.replace(/([a-z])\1/, "$1");
  if (/^[a-z]+$/.test(label)) return [label.replaceAll("rn", "m").replaceAll("vv", "w"), undoubled];
  let spellings = [""];
  for (const letter of outlineOf(label)) {
    const readings = letter === "l" && spellings.length < MAX_SPELLINGS ? ["l", "i"] : [letter];
    spellings = spellings.flatMap((start) => readings.map((reading) => start + reading));
  }
  return spellings;
}

/** The brand whose name a part of the domain misspells, as paypa1-login.example does. */
export function brandImitatedBy(tables: SenderTables, domain: string): string | undefined {
  const isBrand = (key: string): boolean => lookUp(tables.brands, key) !== undefined;
  for (const part of readable(labelOf(domain)).split("-")) {
    if (part.length < MIN_LABEL_CHARS || part.length > MAX_LABEL_CHARS) continue;
    const imitated = respellings(part).find((spelling) => spelling !== part && isBrand(spelling));
    if (imitated && !isBrand(part)) return imitated;
  }
  return undefined;
}
