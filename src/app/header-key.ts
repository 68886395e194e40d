/**
 * A 53-bit hash of the headers that survive a move, from two FNV-1a lanes. The date is left out, since
 * Thunderbird makes one up where it is missing. The value is stored, so it must never change.
 */
export function headerKeyOf(headerMessageId: string, author: string, subject: string): number {
  const text = `${headerMessageId}\n${author}\n${subject}`.slice(0, 1000);
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
