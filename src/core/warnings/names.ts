import { domainAfterAt, domainNamedIn } from "../mail/domain.ts";
import type { Mail, Sender } from "../mail/mail.ts";
import { hasRareEnding, isFreeMail, isListed, isOnSharedHost, labelOf } from "../senders/domains.ts";
import { type Brand, belongsTo, brandClaimedBy, wordsOf } from "../senders/names.ts";
import { lookUp, type SenderTables } from "../senders/tables.ts";
import { hasTag } from "../senders/tags.ts";
import type { Circle, Warning } from "./warning.ts";

/** What companies add to their name for the domain that their newsletters and receipts come from. */
const MAILING_WORDS =
  /^(?:e|em|e?mails?|news|newsletters?|info|offers|rewards|marketing|comms?|communications?|notifications?|my|the|go|get|shop|store|group|inc|corp|hq|usa?|uk|app|online)*$/;

/** What impostors add to a name. */
const LURE =
  /[\d-]|account|alert|auth|bill|care|confirm|deliver|help|id$|login|noti[cf]|pay|secur|servic|sign|support|team|track|update|verif|web/;
/** Addresses that a mail provider keeps for itself. */
const PROVIDERS_OWN = /^(?:no-?reply|support|info|team|postmaster|mailer-daemon)@/;
/** Such a name can only mean those who run the reader's mailbox. */
const MAIL_SERVICE =
  /^(?:e ?|web)?mail(?:box)?(?: (?:admin|administrator|alerts?|security|server|service|support|team))+$/;

/** Lists, and services such as shared documents and shops' platforms, rightly write under another's name. */
function writesForOthers(mail: Mail, tables: SenderTables): boolean {
  const { domain } = mail.from;
  if (hasTag(mail, "h_list_post", "shape")) return true;
  return isListed(tables, domain) && !hasTag(mail, "auth_fail") && !hasTag(mail, "auth_unknown");
}

/** The name of someone whom the user knows, or of the user's own domain, on a stranger's address. */
export function knownNameWarning(mail: Mail, tables: SenderTables, circle: Circle): Warning | undefined {
  const { name, address, domain } = mail.from;
  if (writesForOthers(mail, tables)) return undefined;
  const words = name.toLowerCase().match(/[\w.+@-]+\w/g) ?? [];
  const ownDomains = circle.ownAddresses.map(domainAfterAt);
  const isMailService = MAIL_SERVICE.test(wordsOf(name).join(" "));
  const usual = [
    ...circle.addressesOf(name),
    ...words.filter((word) => circle.knows(word)),
    ...ownDomains
      .filter(
        (own) => isMailService || (!isFreeMail(tables, own) && words.some((word) => word.includes(own))),
      )
      .map((own) => `@${own}`),
  ];
  const isColleague = !isFreeMail(tables, domain) && usual.some((known) => domainAfterAt(known) === domain);
  return usual.length > 0 && !isColleague ? { kind: "knownName", claimed: name, actual: address } : undefined;
}

/** The name of a brand, or of a well-known site, on a domain that is not its own. */
export function brandNameWarning(mail: Mail, tables: SenderTables): Warning | undefined {
  const { name, address, domain } = mail.from;
  if (writesForOthers(mail, tables)) return undefined;
  const site = domainNamedIn(name);
  const brand = isListed(tables, site)
    ? { key: labelOf(site), domains: [site] }
    : brandMeantBy(tables, mail.from);
  if (!brand || isOwnDomain(brand, mail, tables)) return undefined;
  return { kind: "brandName", claimed: name, actual: isFreeMail(tables, domain) ? address : domain };
}

/** Thousands of small brands share their name with a person or a thing: "Mango <mango@post.example>" claims none. */
function brandMeantBy(tables: SenderTables, from: Sender): Brand | undefined {
  const spaced = { ...from, name: from.name.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ") };
  const brand = brandClaimedBy(tables, from) ?? brandClaimedBy(tables, spaced);
  if (!brand || lookUp(tables.brands, brand.key) !== undefined) return brand;
  const isBare = wordsOf(from.name).length === 1 && !/[A-Z]{2}|[a-z][A-Z]/.test(from.name);
  return isBare && from.address.split("@")[0]?.includes(brand.key) ? undefined : brand;
}

/** Companies send from many more domains than any list holds, and most of those have their name in them. */
function isOwnDomain(brand: Brand, mail: Mail, tables: SenderTables): boolean {
  const { address, domain } = mail.from;
  if (isFreeMail(tables, domain))
    return belongsTo(brand, domain) && (!address.endsWith(`@${domain}`) || PROVIDERS_OWN.test(address));
  if (brand.domains.includes(domain)) return true;
  if (isOnSharedHost(domain) || hasRareEnding(tables, domain)) return false;
  const label = labelOf(domain);
  const extendsName = (name: string): boolean => {
    const rest = label.replace(name, "");
    if (name.length < 3 || rest === label) return false;
    return MAILING_WORDS.test(rest.replaceAll("-", "")) || (hasTag(mail, "auth_pass") && !LURE.test(rest));
  };
  return belongsTo(brand, domain) || [brand.key, ...brand.domains.map(labelOf)].some(extendsName);
}
