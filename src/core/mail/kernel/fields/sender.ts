import { HOST, is, isAnyOf, SPACE } from "../characters";
import { domainAfterAt } from "../domain";
import { NONE, orElse, pastRun } from "../matching";
import { Reading } from "../reading";
import { lowered } from "../strings";
import { withoutIdentifiers } from "../text/identifiers";

const MAX_HEADER_BYTES = 300;
const MAX_LOCAL_PART_CHARS = 100;

/** One line for each of From, Reply-To, Return-Path and Sender. */
export function senderField(reading: Reading): string {
  const from = reading.from;
  const replyTo = reading.replyTo;
  let text = `${from.name} ${from.address} ${from.domain}`.trim();
  if (replyTo.address !== "") text += `\nreply-to ${replyTo.address} ${replyTo.domain}`;
  return (text + envelopeLine(reading, "return-path") + envelopeLine(reading, "sender")).trim();
}

function envelopeLine(reading: Reading, name: string): string {
  const address = lowered(looseAddressIn(reading.headers.first(name).substring(0, MAX_HEADER_BYTES)));
  return address === "" ? "" : `\n${name} ${withoutIdentifiers(address)} ${domainAfterAt(address)}`;
}

/** The address for bounces may hold nearly anything, another address too. */
function looseAddressIn(text: string): string {
  for (let start = 0; start < text.length; start++) {
    let end = NONE;
    for (let at = start; at < min(text.length, start + MAX_LOCAL_PART_CHARS); at++) {
      if (is(text.charCodeAt(at), SPACE) || isAnyOf(text.charCodeAt(at), '<>"')) break;
      if (text.charCodeAt(at + 1) === 0x40) end = orElse(pastRun(text, at + 2, HOST, 1), end);
    }
    if (end !== NONE) return text.substring(start, end);
  }
  return "";
}
