import { domainNamedIn } from "../domain.ts";
import type { Link } from "../links.ts";
import type { Reading } from "../reading.ts";
import { magnitude } from "./tags.ts";

const NUMERIC_HOST = /^(?:[\d.]+|0x[\da-fx.]+|\[.*)$/;
const MAX_TEXT_CHARS = 200;

/** Tags for whether links lead where the sender and their own text say. */
export function linkAgreementTags({ links, images, from }: Reading): string[] {
  const webLinks = links.filter((link) => link.scheme !== "mailto");
  const domains = new Set(webLinks.map((link) => link.domain));
  const tags = [`link_domains_${magnitude(domains.size)}`];
  if (webLinks.length > 0) tags.push(`links_${shareOn(from.domain, webLinks)}_from`);
  if (images.length > 0) tags.push(`images_${shareOn(from.domain, images)}_from`);

  for (const { host, domain, rest, hasUserInfo, text } of webLinks) {
    if (NUMERIC_HOST.test(host)) tags.push("link_numeric_host");
    if (host.includes("xn--")) tags.push("link_punycode");
    if (hasUserInfo) tags.push("link_user_info");
    if (rest.startsWith(":")) tags.push("link_port");
    const claimed = text.includes(".") && domainNamedIn(text.slice(0, MAX_TEXT_CHARS));
    if (claimed) tags.push(claimed === domain ? "link_text_true" : "link_text_claims_other");
  }
  return tags;
}

function shareOn(domain: string, links: Link[]): string {
  const count = links.filter((link) => link.domain === domain).length;
  return count === 0 ? "none" : count === links.length ? "all" : "some";
}
