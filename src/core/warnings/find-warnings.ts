import { domainAfterAt } from "../mail/domain.ts";
import type { Mail } from "../mail/mail.ts";
import { isFreeMail, isListed } from "../senders/domains.ts";
import type { SenderTables } from "../senders/tables.ts";
import { hasTag } from "../senders/tags.ts";
import { lookAlikeWarning } from "./domains.ts";
import { linkWarning } from "./links.ts";
import { brandNameWarning, knownNameWarning } from "./names.ts";
import type { Circle, Warning } from "./warning.ts";

/** What is known beside the message. */
export interface Background {
  circle: Circle;
  /** By the word of the account's own server. */
  isForged: boolean;
  /** The Reply-To addresses of the sender's earlier good mail. */
  usualReplyTo: readonly string[];
}

/** The weightiest first. It needs no lessons, and no score has a part in it. */
export function findWarnings(mail: Mail, tables: SenderTables, background: Background): Warning[] {
  const { circle, isForged } = background;
  const { address, domain } = mail.from;
  const isStranger = domain !== "" && !circle.knows(address);
  const envelope = /^return-path \S* (\S+)/m.exec(mail.fields.sender)?.[1] ?? "";
  const warnings: (Warning | false | undefined)[] = [
    isForged && !isCareless(mail, tables, circle) && { kind: "forged", claimed: address, actual: envelope },
    isStranger && (knownNameWarning(mail, tables, circle) ?? brandNameWarning(mail, tables)),
    isStranger && lookAlikeWarning(mail, tables, circle),
    !isStranger && replyWarning(mail, tables, background),
    linkWarning(mail, tables, circle),
  ];
  return warnings.filter((warning): warning is Warning => Boolean(warning));
}

/** Many small organisations send through a service that cannot sign for them. Nobody would pose as one unknown. */
function isCareless(
  { authentication, from: { domain } }: Mail,
  tables: SenderTables,
  circle: Circle,
): boolean {
  const isWorthForging = circle.domains.has(domain) || isListed(tables, domain) || isFreeMail(tables, domain);
  return authentication[0]?.isTolerated === true && !isWorthForging;
}

/** A known sender whose answers would go to an address that is new. */
function replyWarning(
  mail: Mail,
  tables: SenderTables,
  { circle, usualReplyTo }: Background,
): Warning | undefined {
  const { from, replyTo } = mail;
  if (!from.domain || !replyTo || circle.knows(replyTo) || hasTag(mail, "h_list_post", "shape"))
    return undefined;
  const placeOf = (address: string): string =>
    isFreeMail(tables, domainAfterAt(address)) ? address : domainAfterAt(address);
  const usual = new Set([from.address, ...usualReplyTo].map(placeOf));
  // A contact form or a marketplace has the answer go to another customer each time.
  const varies = usual.size > 2 || (isListed(tables, from.domain) && hasTag(mail, "auth_pass"));
  if (varies || usual.has(placeOf(replyTo))) return undefined;
  return { kind: "replyElsewhere", claimed: from.address, actual: replyTo };
}
