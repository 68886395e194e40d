// The host's answers that outlast a message, since a mailbox repeats the same header names and hosts endlessly.
import { domainLength, kindOfHeader } from "./host";

// A slot is the question (u8), the text's length (u8), the answer (u16) and the text.
const SLOTS = 2048;
const SLOT_BYTES = 128;
const TEXT: usize = 4;
const MAX_CHARS = (SLOT_BYTES - <i32>TEXT) / 2;
const slots = memory.data(SLOTS * SLOT_BYTES, 8);

const HEADER_KIND = 1;
const DOMAIN_LENGTH = 2;

function ask(question: i32, text: string): i32 {
  return question === HEADER_KIND ? kindOfHeader(text) : domainLength(text);
}

function recall(question: i32, text: string): i32 {
  if (text.length > MAX_CHARS) return ask(question, text);
  let hash = question;
  for (let at = 0; at < text.length; at++) hash = (hash ^ text.charCodeAt(at)) * 0x01000193;
  const slot = slots + ((hash >>> 16) % SLOTS) * SLOT_BYTES;
  const label = question | (text.length << 8);
  const source = changetype<usize>(text);
  if (<i32>load<u16>(slot) !== label || memory.compare(slot + TEXT, source, text.length * 2) !== 0) {
    store<u16>(slot, ask(question, text), 2);
    store<u16>(slot, label);
    memory.copy(slot + TEXT, source, text.length * 2);
  }
  return load<u16>(slot, 2);
}

export function headerKind(name: string): i32 {
  return recall(HEADER_KIND, name);
}

export function domainLengthOf(host: string): i32 {
  return recall(DOMAIN_LENGTH, host);
}
