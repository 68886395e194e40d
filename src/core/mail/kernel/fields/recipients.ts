import { is, LOCAL_PART } from "../characters";
import { domainAfterAt } from "../domain";
import { find, has, NONE, pastRun } from "../matching";
import { Reading } from "../reading";
import { pastAddress } from "../sender";
import { lowerSlice } from "../strings";
import { Words } from "./words";

const MAX_HEADER_BYTES = 2000;
const MAX_LOCAL_PART_CHARS = 64;

/** Tags for the form of To and Cc, and for whether they name the mailbox that the message came to. */
export function addRecipientTags(tags: Words, reading: Reading): void {
  const headers = reading.headers;
  const to = addressesIn(headers.first("to"));
  const cc = addressesIn(headers.first("cc"));
  tags.addCount("to", to.length).addCount("cc", cc.length);
  if (to.length === 0) return;

  if (to[0] === reading.from.address) tags.add("to_is_from");
  else if (domainAfterAt(to[0]) === reading.from.domain) tags.add("to_in_from_domain");
  const localPart = to[0].substring(0, find(to[0], 0x40, 0));
  const name = nameIn(headers.first("to"));
  tags.add(name !== "" && name !== localPart ? "to_named" : "to_unnamed");
  const subject = headers.first("subject");
  if (localPart.length > 2 && has(lowerSlice(subject, 0, subject.length), localPart))
    tags.add("subject_has_recipient");

  const delivered = addressesIn(headers.first("delivered-to")).concat(
    addressesIn(headers.first("x-original-to")),
  );
  let isAddressed = false;
  for (let index = 0; index < delivered.length; index++)
    isAddressed = isAddressed || to.includes(delivered[index]) || cc.includes(delivered[index]);
  if (delivered.length > 0) tags.add(isAddressed ? "addressed" : "not_addressed");
}

function addressesIn(header: string): string[] {
  const text = lowerSlice(header, 0, min(header.length, MAX_HEADER_BYTES));
  const addresses: string[] = [];
  for (let at = 0; at < text.length; ) {
    const localEnd = pastRun(text, at, LOCAL_PART);
    const mayStart = localEnd - at <= MAX_LOCAL_PART_CHARS && !is(text.charCodeAt(at - 1), LOCAL_PART);
    const end = mayStart ? pastAddress(text, at) : NONE;
    if (end !== NONE) addresses.push(text.substring(at, end));
    at = max(end, localEnd + 1);
  }
  return addresses;
}

function nameIn(header: string): string {
  const start = i32(header.startsWith('"'));
  const end = min(find(header, 0x22, start), min(find(header, 0x3c, start), find(header, 0x40, start)));
  return lowerSlice(header, start, end).trim();
}
