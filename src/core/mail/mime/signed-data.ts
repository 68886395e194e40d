/** The object identifiers of RFC 5652, with their tag and length. */
const SIGNED_DATA = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02";
const DATA = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01";
const MAX_OPENING_BYTES = 400;
const OCTETS = 0x04;
/** The explicit tag around the content, and a string of octets that comes in pieces. */
const WRAPPERS = [0xa0, 0x24];
const MAX_PIECES = 20_000;

/** The MIME entity in an S/MIME signature that encloses what it signs, or "". The signature is not checked. */
export function signedContent(ber: string): string {
  const opening = ber.slice(0, MAX_OPENING_BYTES);
  if (!opening.includes(SIGNED_DATA) || !opening.includes(DATA)) return "";
  let content = "";
  for (let at = opening.indexOf(DATA) + DATA.length, pieces = 0; pieces < MAX_PIECES; pieces++) {
    const tag = ber.charCodeAt(at++);
    if (tag !== OCTETS && (content || !WRAPPERS.includes(tag))) break;
    let length = ber.charCodeAt(at++);
    if (length >= 0x80) {
      const digits = ber.slice(at, at + length - 0x80);
      at += digits.length;
      length = [...digits].reduce((sum, digit) => sum * 256 + digit.charCodeAt(0), 0);
    }
    if (tag !== OCTETS) continue;
    content += ber.slice(at, at + length);
    at += length;
  }
  return content;
}
