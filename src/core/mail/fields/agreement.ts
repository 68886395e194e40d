import { domainAfterAt, domainNamedIn, registrableDomain } from "../domain.ts";
import type { SingleHeader } from "../mime/header-kinds.ts";
import type { Reading } from "../reading.ts";
import { linkAgreementTags } from "./link-agreement.ts";
import { magnitude } from "./tags.ts";

const ADDRESS = /(?<![\w.+=-])[\w.+=-]{1,64}@[\w.-]+/g;
const SIGNING_HOST = /(?:^|;)\s*d\s*=\s*([\w.-]+)/;

/** Tags for whether a message's claims fit each other. They name no domain, so they hold in any mailbox. */
export function agreementField(reading: Reading): string {
  const tags = [
    ...identityTags(reading),
    ...authenticationTags(reading),
    ...recipientTags(reading),
    ...threadTags(reading),
    ...linkAgreementTags(reading),
  ];
  return [...new Set(tags)].join(" ");
}

function identityTags({ kernel, headers, from, replyTo }: Reading): string[] {
  const versusFrom = (domain: string): string =>
    !domain ? "none" : domain === from.domain ? "same" : "other";
  const signers = headers
    .all("dkim-signature")
    .map((value) => registrableDomain(SIGNING_HOST.exec(value)?.[1]?.toLowerCase() ?? ""));
  const tags = [
    `return_path_${versusFrom(domainAfterAt(headers.first("return-path")))}`,
    `reply_to_${replyTo.address && replyTo.address === from.address ? "from" : versusFrom(replyTo.domain)}`,
    `message_id_${versusFrom(domainAfterAt(headers.first("message-id")))}`,
    `signer_${versusFrom(signers.find((domain) => domain === from.domain) ?? signers[0] ?? "")}`,
  ];
  if (!from.domain) return [...tags, "from_missing"];

  const isOnRoute = kernel.run.isOnRoute(headers.pointer, kernel.put(from.domain));
  tags.push(isOnRoute ? "route_has_from" : "route_lacks_from");
  if (/\d{3}/.test(from.address.slice(0, from.address.lastIndexOf("@")))) tags.push("from_numbered");
  if (!from.name) return [...tags, "name_none"];

  const claimed = domainNamedIn(from.name);
  if (claimed) tags.push(`name_claims_${versusFrom(claimed)}`);
  const nameWords = from.name.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  if (nameWords.some((word) => from.domain.includes(word))) tags.push("name_in_domain");
  else
    tags.push(nameWords.some((word) => from.address.includes(word)) ? "name_in_address" : "name_unrelated");
  return tags;
}

/** Only the topmost server's word counts: anything below it may come from the sender. */
function authenticationTags({ authentication }: Reading): string[] {
  const reports = authentication.filter(({ server }) => server === authentication[0]?.server);
  return reports.flatMap(({ result, checks }) => [
    `auth_${result}`,
    ...checks.map(({ method, outcome, isAligned }) => `${method}_${outcome}${isAligned ? "_aligned" : ""}`),
  ]);
}

function recipientTags({ headers, from }: Reading): string[] {
  const addressesIn = (name: SingleHeader): string[] =>
    headers.first(name).slice(0, 2000).toLowerCase().match(ADDRESS) ?? [];
  const to = addressesIn("to");
  const cc = addressesIn("cc");
  const tags = [`to_${magnitude(to.length)}`, `cc_${magnitude(cc.length)}`];
  const [first] = to;
  if (!first) return tags;

  if (first === from.address) tags.push("to_is_from");
  else if (domainAfterAt(first) === from.domain) tags.push("to_in_from_domain");
  const localPart = first.slice(0, first.indexOf("@"));
  const toName = /^"?([^"<@]*)/.exec(headers.first("to"))?.[1]?.trim().toLowerCase();
  tags.push(toName && toName !== localPart ? "to_named" : "to_unnamed");
  if (localPart.length > 2 && headers.first("subject").toLowerCase().includes(localPart)) {
    tags.push("subject_has_recipient");
  }
  const delivered = [...addressesIn("delivered-to"), ...addressesIn("x-original-to")];
  if (delivered.length > 0) {
    tags.push(
      delivered.some((address) => to.includes(address) || cc.includes(address))
        ? "addressed"
        : "not_addressed",
    );
  }
  return tags;
}

function threadTags({ headers }: Reading): string[] {
  const claimsReply = /^(?:\[[^\]]*\] *)?(?:re|aw|sv) ?:/i.test(headers.first("subject"));
  const hasParent = !!(headers.first("in-reply-to") || headers.first("references"));
  const tags = [hasParent ? "thread_reply" : claimsReply ? "thread_claimed" : "thread_new"];
  if (headers.first("list-unsubscribe")) tags.push("offers_unsubscribe");
  if (!headers.first("date")) tags.push("date_missing");
  return tags;
}
