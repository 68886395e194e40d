import { DIGIT, HEX, is, isAnyOf } from "../characters";
import { domainNamedIn } from "../domain";
import { Link } from "../links";
import { has } from "../matching";
import { Reading } from "../reading";
import { Words } from "./words";

const MAX_TEXT_CHARS = 200;

/** Tags for whether links lead where the sender and their own text say. */
export function addLinkTags(tags: Words, reading: Reading): void {
  const links = reading.webLinks;
  tags.addCount("link_domains", reading.linkDomains.size);
  if (links.length > 0) tags.add(`links_${shareOn(reading.from.domain, links)}_from`);
  if (reading.images.length > 0) tags.add(`images_${shareOn(reading.from.domain, reading.images)}_from`);

  for (let index = 0; index < links.length; index++) {
    const link = links[index];
    if (isNumeric(link.host)) tags.add("link_numeric_host");
    if (has(link.host, "xn--")) tags.add("link_punycode");
    if (link.hasUserInfo) tags.add("link_user_info");
    if (link.rest.startsWith(":")) tags.add("link_port");
    const claimed = domainNamedIn(link.text.substring(0, MAX_TEXT_CHARS));
    if (claimed !== "") tags.add(claimed === link.domain ? "link_text_true" : "link_text_claims_other");
  }
}

function shareOn(domain: string, links: Link[]): string {
  let count = 0;
  for (let index = 0; index < links.length; index++) count += i32(links[index].domain === domain);
  return count === 0 ? "none" : count === links.length ? "all" : "some";
}

function isNumeric(host: string): bool {
  const isHex = host.length > 2 && host.startsWith("0x");
  for (let at = 0; at < host.length; at++) {
    const code = host.charCodeAt(at);
    if (!is(code, isHex ? HEX : DIGIT) && !isAnyOf(code, isHex ? ".x" : ".")) return host.startsWith("[");
  }
  return true;
}
