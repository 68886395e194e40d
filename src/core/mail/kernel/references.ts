import { is, isAnyOf, SPACE } from "./characters";
import { HeaderBlock } from "./header-block";
import { MAX_REFERENCES } from "./limits";
import { find } from "./matching";

const MAX_ID_CHARS = 250;

/** Message-IDs without angle brackets, nearest first. */
export function readReferences(headers: HeaderBlock): string[] {
  const ids = idsIn(headers.first("in-reply-to")).concat(idsIn(headers.first("references")).reverse());
  const unique: string[] = [];
  for (let index = 0; index < ids.length && unique.length < MAX_REFERENCES; index++) {
    if (!unique.includes(ids[index])) unique.push(ids[index]);
  }
  return unique;
}

function idsIn(header: string): string[] {
  const ids: string[] = [];
  for (let at = find(header, 0x3c, 0); at < header.length; at = find(header, 0x3c, at)) {
    const start = ++at;
    while (at < header.length && !is(header.charCodeAt(at), SPACE) && !isAnyOf(header.charCodeAt(at), "<>"))
      at++;
    if (header.charCodeAt(at) === 0x3e && at > start && at - start <= MAX_ID_CHARS)
      ids.push(header.substring(start, at));
  }
  return ids;
}
