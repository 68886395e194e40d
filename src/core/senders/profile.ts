import { topmostAuthentication } from "../decision/identity.ts";
import type { Mail } from "../mail/mail.ts";
import { hasRareEnding, isFreeMail, isListed, isOnSharedHost, isRandomLetters } from "./domains.ts";
import type { SenderHistory } from "./history.ts";
import { brandImitatedBy } from "./look-alike.ts";
import { belongsTo, brandClaimedBy, isRelayed } from "./names.ts";
import type { SenderTables } from "./tables.ts";
import { hasTag } from "./tags.ts";

/** What can be said of a message's sender. The doubts are all false for one who has sent good mail. */
export interface SenderProfile {
  /** From 0 for a sender who is new or sends junk, towards 1 for one who has sent only good mail. */
  familiar: number;
  /** A listed organisation, writing for itself, and authenticated where the server reports on that. */
  established: boolean;
  /** No good mail yet from a domain that is neither listed nor free mail. */
  stranger: boolean;
  freeMail: boolean;
  sharedHost: boolean;
  borrowedBrand: boolean;
  /** The display name of a known sender, on another address. */
  borrowedName: boolean;
  lookAlike: boolean;
  rareEnding: boolean;
  randomDomain: boolean;
  /** The server reports on authentication, and the sender's domain did not pass. */
  unproven: boolean;
  /** No link leads to the sender, and one leads where anyone can put a page. */
  anonymousLink: boolean;
  /** A stranger who links to their own site, as a shop or a newsletter does, and of whom nothing is doubtful. */
  ownSite: boolean;
  /** Whether any sign speaks against the sender, beyond being new or using a known name. */
  doubted: boolean;
  /** Established, and the server's authentication says so too. */
  genuine: boolean;
}

const NOTHING_KNOWN: SenderProfile = {
  familiar: 0,
  established: false,
  stranger: false,
  freeMail: false,
  sharedHost: false,
  borrowedBrand: false,
  borrowedName: false,
  lookAlike: false,
  rareEnding: false,
  randomDomain: false,
  unproven: false,
  anonymousLink: false,
  ownSite: false,
  doubted: false,
  genuine: false,
};
const MAX_LINKS_CHECKED = 8;
/** One junk message from a sender outweighs this many good ones. */
const JUNK_AGAINST_GOOD = 4;

export function profileOf(mail: Mail, tables: SenderTables, history: SenderHistory): SenderProfile {
  const { name, domain } = mail.from;
  if (!domain && !name) return NOTHING_KNOWN;
  const good = history.lessonsFrom(mail, "good");
  const junk = history.lessonsFrom(mail, "junk");
  const familiar = good / (good + JUNK_AGAINST_GOOD * junk + 0.5);
  const authentication = topmostAuthentication(mail);
  const unproven = authentication === "none" || authentication === "fail";
  const freeMail = isFreeMail(tables, domain);
  const sharedHost = isOnSharedHost(domain);
  const listed = !freeMail && !sharedHost && !unproven && isListed(tables, domain);
  const brand = brandClaimedBy(tables, mail.from);
  const rareEnding = !listed && hasRareEnding(tables, domain);
  const isOwnBrand = brand !== undefined && belongsTo(brand, domain) && !rareEnding && !sharedHost;
  // Form and invoice services send for anyone, under that customer's name or with replies going to them.
  const sendsForOthers =
    (brand !== undefined && !isOwnBrand) || isRelayed(mail.from) || hasTag(mail, "reply_to_other");
  // With no server to check From, a forger is known by links that all lead elsewhere.
  const isPlausible = authentication === "pass" || !hasTag(mail, "links_none_from");
  const established = listed && isPlausible && !sendsForOthers && junk <= good;
  const genuine = established && authentication === "pass";
  if (listed || good > junk) return { ...NOTHING_KNOWN, familiar, established, genuine };
  const doubts = {
    sharedHost,
    borrowedBrand: brand ? !isOwnBrand || freeMail || authentication === "fail" : namesOtherDomain(mail),
    lookAlike: !freeMail && (brandImitatedBy(tables, domain) !== undefined || history.knowsLookAlike(domain)),
    rareEnding,
    randomDomain: !freeMail && isRandomLetters(tables, domain),
    unproven,
    anonymousLink: linksAnonymously(mail, tables),
  };
  const doubted = Object.values(doubts).includes(true);
  return {
    ...doubts,
    doubted,
    familiar,
    established,
    genuine,
    stranger: !freeMail,
    freeMail,
    borrowedName: history.knowsName(name) && !history.knowsLabel(domain),
    ownSite:
      !freeMail && !isRelayed(mail.from) && !doubted && junk === 0 && mail.linkDomains.includes(domain),
  };
}

function linksAnonymously({ from, linkDomains }: Mail, tables: SenderTables): boolean {
  const isAnonymous = (domain: string): boolean =>
    /^[\d.]+$/.test(domain) || isOnSharedHost(domain) || hasRareEnding(tables, domain);
  return !linkDomains.includes(from.domain) && linkDomains.slice(0, MAX_LINKS_CHECKED).some(isAnonymous);
}

/** "Ann R.Hughes" reads like a domain, but has only an initial. */
function namesOtherDomain(mail: Mail): boolean {
  return hasTag(mail, "name_claims_other") && !/\b[A-Z]\.[A-Z]/.test(mail.from.name);
}
