import { getDomain, parse } from "tldts";
import { memoized } from "./memoized.ts";

/** Private suffixes count, since two customers of one host (a.github.io, b.github.io) are strangers. */
const OPTIONS = { allowPrivateDomains: true, extractHostname: false, validateHostname: false };
const MAX_HOST_CHARS = 253;

const domainOf = memoized((host) => getDomain(host, OPTIONS) ?? host);

/** The registrable domain of a lower-case host. An IP address or a bare name stands for itself. */
export function registrableDomain(host: string): string {
  return host && domainOf(host.slice(-MAX_HOST_CHARS));
}

/** The registrable domain after the last @ of an address or a Message-ID, or "". */
export function domainAfterAt(text: string): string {
  const at = text.lastIndexOf("@");
  const host = at < 0 ? "" : (/^\[?([\w.\u00a1-\uffff-]*)/.exec(text.slice(at + 1))?.[1] ?? "");
  return registrableDomain(host.toLowerCase().replace(/\.$/, ""));
}

/** The registrable domain of the first host name in free text, such as a display name, or "". */
export function domainNamedIn(text: string): string {
  const host = /(?:^|[\s@/("'<])((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24})(?![\w@-])/.exec(
    text.toLowerCase(),
  )?.[1];
  return host && parse(host).isIcann ? registrableDomain(host) : "";
}
