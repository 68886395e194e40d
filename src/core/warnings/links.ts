import { domainNamedIn, registrableDomain } from "../mail/domain.ts";
import type { Mail, ShownLink } from "../mail/mail.ts";
import { hasRareEnding, isFreeMail, isListed, isOnSharedHost, labelOf } from "../senders/domains.ts";
import type { SenderTables } from "../senders/tables.ts";
import { hasTag } from "../senders/tags.ts";
import type { Circle, Warning } from "./warning.ts";

/** A longer text mentions a site, and does not pass for its address. */
const MAX_WORDS = 4;
/** The names that click counters and mail gateways go by. */
const COUNTER =
  /^(?:[a-z]|a?b?links?|cli?c?ks?|e?mail|em|go|post|redirect|trk|track(?:er|ing)?|url)\d*\.[^.]+\.|(?:^|\.)(?:awstrack\.me|ct\.sendgrid\.net|list-manage\.com|mandrillapp\.com|mjt\.lu|pstmrk\.it|rs6\.net|urldefense\.com|mimecast\.com|hubspotlinks\.com|lnks\.gd)$/;
/** Where a well-known company shows anybody's page or form. */
const ANYBODYS_PAGE = /^(?:docs|drive|forms?|sites|storage|script|s3)[.-]/;

/** A link whose text is the address of a trusted site, and which leads to another. */
export function linkWarning(mail: Mail, tables: SenderTables, circle: Circle): Warning | undefined {
  const isTrusted = (domain: string): boolean =>
    isListed(tables, domain) || (circle.domains.has(domain) && !isFreeMail(tables, domain));

  const isHonest = (host: string, claimed: string, isWrapper: boolean): boolean => {
    const domain = registrableDomain(host);
    if (domain === claimed) return true;
    if (/^[\d.]+$/.test(domain) || isOnSharedHost(domain) || ANYBODYS_PAGE.test(host)) return false;
    if (isTrusted(domain) || COUNTER.test(host)) return true;
    if (hasRareEnding(tables, domain)) return false;
    // A newsletter counts clicks on a host of any name, and a wrapper tells where it leads on to.
    const mayCount =
      isWrapper ||
      mail.from.address.endsWith(`@${host}`) ||
      (mail.unsubscribe.length > 0 && !hasTag(mail, "auth_fail"));
    return labelOf(domain) === labelOf(claimed) || (mayCount && host.replace(/^www\./, "") !== domain);
  };

  for (const link of mail.links) {
    const claimed = siteShownBy(link, circle);
    if (!claimed || !isTrusted(claimed)) continue;
    const actual = [link.host, link.via].find((host) => host && !isHonest(host, claimed, host === link.via));
    if (actual) return { kind: "link", claimed, actual };
  }
  return undefined;
}

/** Footers link the reader's own address to a page of settings. */
function siteShownBy({ text }: ShownLink, { ownAddresses }: Circle): string {
  const isOwn = ownAddresses.some((address) => text.toLowerCase().includes(address));
  return isOwn || text.split(" ").length > MAX_WORDS ? "" : domainNamedIn(text);
}
