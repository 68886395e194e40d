import { BLANK, is } from "./characters";
import { Content } from "./content";
import { addFields } from "./fields/compose";
import { HeaderBlock } from "./header-block";
import { MAX_LINK_DOMAINS } from "./limits";
import { pastRun } from "./matching";
import { Reading } from "./reading";
import { readReferences } from "./references";
import { Builder } from "./strings";

const IDENTIFYING_HEADERS: StaticArray<string> = ["date", "received", "message-id", "from", "subject"];

/** All that the host makes a Mail of, as one list in the order that ../summary.ts expects. */
export function summarise(
  headers: HeaderBlock,
  content: Content,
  charset: string,
  defectTags: string,
  partTags: string,
): string {
  const reading = new Reading(headers, content, charset);
  const items = new Builder();
  addFields(items, reading, defectTags, partTags);
  items.addItem(reading.from.address).addItem(reading.from.name).addItem(reading.from.domain);
  for (let index = 0; index < IDENTIFYING_HEADERS.length; index++)
    items.addItem(singlySpaced(headers.first(IDENTIFYING_HEADERS[index])));
  addCounted(items, readReferences(headers));
  addCounted(items, reading.linkDomains.values().slice(0, MAX_LINK_DOMAINS));
  for (let index = 0; index < reading.authentication.length; index++)
    items.addItem(reading.authentication[index].server).addItem(reading.authentication[index].result);
  return items.toString();
}

function addCounted(items: Builder, list: string[]): void {
  items.addItem(list.length.toString());
  for (let index = 0; index < list.length; index++) items.addItem(list[index]);
}

/** Stores fold headers differently. */
function singlySpaced(value: string): string {
  const spaced = new Builder();
  for (let at = 0; at < value.length; at = pastRun(value, at, BLANK)) {
    const start = at;
    while (at < value.length && !is(value.charCodeAt(at), BLANK)) at++;
    spaced.add(value, start, at);
    if (at < value.length) spaced.addCode(0x20);
  }
  return spaced.toString();
}
