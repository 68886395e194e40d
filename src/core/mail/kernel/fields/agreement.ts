import { DIGIT, HOST, LETTER, SPACE } from "../characters";
import { domainAfterAt, domainNamedIn, registrableDomain } from "../domain";
import { find, has, NONE, orElse, past, pastAny, pastEquals, pastRun } from "../matching";
import { Reading } from "../reading";
import { Sender } from "../sender";
import { lowered } from "../strings";
import { addLinkTags } from "./link-agreement";
import { addRecipientTags } from "./recipients";
import { isOnRoute } from "./route";
import { Words } from "./words";

const REPLY_WORDS: StaticArray<string> = ["re", "aw", "sv"];
const MIN_RUN_CHARS = 3;

/** Tags for whether a message's claims fit each other. They name no domain, so they hold in any mailbox. */
export function agreementField(reading: Reading): string {
  const tags = new Words();
  addIdentityTags(tags, reading);
  addAuthenticationTags(tags, reading);
  addRecipientTags(tags, reading);
  addThreadTags(tags, reading);
  addLinkTags(tags, reading);
  return tags.toString();
}

function versus(from: Sender, domain: string): string {
  return domain === "" ? "none" : domain === from.domain ? "same" : "other";
}

function addIdentityTags(tags: Words, reading: Reading): void {
  const headers = reading.headers;
  const from = reading.from;
  const repliesToFrom = reading.replyTo.address !== "" && reading.replyTo.address === from.address;
  tags.add(`return_path_${versus(from, domainAfterAt(headers.first("return-path")))}`);
  tags.add(`reply_to_${repliesToFrom ? "from" : versus(from, reading.replyTo.domain)}`);
  tags.add(`message_id_${versus(from, domainAfterAt(headers.first("message-id")))}`);
  tags.add(`signer_${versus(from, closestSigner(headers.all("dkim-signature"), from))}`);
  if (from.domain === "") {
    tags.add("from_missing");
    return;
  }
  tags.add(isOnRoute(headers, from.domain) ? "route_has_from" : "route_lacks_from");
  for (let at = from.address.lastIndexOf("@"); at >= 0; at--) {
    if (pastRun(from.address, at, DIGIT, MIN_RUN_CHARS) !== NONE) tags.add("from_numbered");
  }
  const claimed = domainNamedIn(from.name);
  if (claimed !== "") tags.add(`name_claims_${versus(from, claimed)}`);
  tags.add(nameTag(from));
}

function closestSigner(signatures: string[], from: Sender): string {
  for (let index = 0; index < signatures.length; index++) {
    if (signerOf(signatures[index]) === from.domain) return from.domain;
  }
  return signatures.length > 0 ? signerOf(signatures[0]) : "";
}

function signerOf(signature: string): string {
  for (let at = 0; at < signature.length; at = find(signature, 0x3b, at) + 1) {
    const name = pastRun(signature, at, SPACE);
    const start = signature.startsWith("d", name) ? pastEquals(signature, name + 1) : NONE;
    const end = pastRun(signature, start, HOST, 1);
    if (end !== NONE) return registrableDomain(lowered(signature.substring(start, end)));
  }
  return "";
}

function nameTag(from: Sender): string {
  const name = lowered(from.name);
  let tag = name === "" ? "name_none" : "name_unrelated";
  for (let at = 0; at < name.length; at = pastRun(name, at, LETTER) + 1) {
    const end = pastRun(name, at, LETTER, MIN_RUN_CHARS);
    if (end === NONE) continue;
    const word = name.substring(at, end);
    if (has(from.domain, word)) return "name_in_domain";
    if (has(from.address, word)) tag = "name_in_address";
  }
  return tag;
}

/** Only the topmost server's word counts: anything below it may come from the sender. */
function addAuthenticationTags(tags: Words, reading: Reading): void {
  const reports = reading.authentication;
  for (let index = 0; index < reports.length; index++) {
    const report = reports[index];
    if (report.server !== reports[0].server) continue;
    tags.add(`auth_${report.result}`);
    for (let place = 0; place < report.checks.length; place++) {
      const check = report.checks[place];
      tags.add(`${check.method}_${check.outcome}${check.isAligned ? "_aligned" : ""}`);
    }
  }
}

function addThreadTags(tags: Words, reading: Reading): void {
  const headers = reading.headers;
  const hasParent = headers.first("in-reply-to") !== "" || headers.first("references") !== "";
  tags.add(
    hasParent ? "thread_reply" : claimsReply(headers.first("subject")) ? "thread_claimed" : "thread_new",
  );
  if (headers.first("list-unsubscribe") !== "") tags.add("offers_unsubscribe");
  if (headers.first("date") === "") tags.add("date_missing");
}

/** A mailing list's name in brackets may come first. */
function claimsReply(subject: string): bool {
  let start = subject.startsWith("[") ? find(subject, 0x5d, 0) + 1 : 0;
  while (past(subject, start, " ") !== NONE) start++;
  const end = pastAny(subject, start, REPLY_WORDS);
  return past(subject, orElse(past(subject, end, " "), end), ":") !== NONE;
}
