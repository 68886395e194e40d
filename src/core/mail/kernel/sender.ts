import { HOST, isAnyOf, LOCAL_PART } from "./characters";
import { domainAfterAt } from "./domain";
import { parseMailbox } from "./host";
import { find, NONE, past, pastRun } from "./matching";
import { lowered } from "./strings";
import { cut } from "./text/cut";
import { decodedHeader } from "./text/decoded-header";
import { Disguises, readableStart } from "./text/readable";

const MAX_HEADER_BYTES = 1000;
const MAX_NAME_CHARS = 120;
const MAX_ADDRESS_CHARS = 254;

/** As in ../mail.ts. */
export class Sender {
  address: string = "";
  name: string = "";
  domain: string = "";
}

/** The first mailbox of an address header. */
export function readSender(whole: string, bodyCharset: string, disguises: Disguises): Sender {
  const sender = new Sender();
  if (whole === "") return sender;
  const header = whole.substring(0, MAX_HEADER_BYTES);
  if (!readSimpleMailbox(header, bodyCharset, sender)) {
    const parsed = parseMailbox(header, bodyCharset);
    const zero = find(parsed, 0, 0);
    sender.address = parsed.substring(0, zero);
    sender.name = parsed.substring(zero + 1);
  }
  sender.address = cut(lowered(sender.address), MAX_ADDRESS_CHARS);
  sender.name = readableStart(sender.name, MAX_NAME_CHARS, disguises);
  sender.domain = domainAfterAt(sender.address);
  return sender;
}

export function pastAddress(text: string, at: i32): i32 {
  return pastRun(text, past(text, pastRun(text, at, LOCAL_PART, 1), "@"), HOST, 1);
}

/** Nearly all mail has one of these forms, which need no parser: `a@b`, `Name <a@b>`, `"Name" <a@b>`. */
function readSimpleMailbox(header: string, bodyCharset: string, sender: Sender): bool {
  if (pastAddress(header, 0) === header.length) {
    sender.address = header;
    return true;
  }
  const isQuoted = header.startsWith('"');
  const nameStart = i32(isQuoted);
  let nameEnd = nameStart;
  while (nameEnd < header.length && !isAnyOf(header.charCodeAt(nameEnd), isQuoted ? '"\\' : '"\\<>(),:;@'))
    nameEnd++;
  let bracket = isQuoted ? past(header, nameEnd, '"') : nameEnd;
  while (past(header, bracket, " ") !== NONE) bracket++;
  if (past(header, pastAddress(header, past(header, bracket, "<")), ">") !== header.length) return false;
  sender.name = decodedHeader(header.substring(nameStart, nameEnd), bodyCharset);
  sender.address = header.substring(bracket + 1, header.length - 1);
  return true;
}
