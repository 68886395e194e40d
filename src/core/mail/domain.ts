import { getDomain, parse } from "tldts";

/** Private suffixes count, since two customers of one host (a.github.io, b.github.io) are strangers. */
const OPTIONS = { allowPrivateDomains: true, extractHostname: false, validateHostname: false };
const MAX_HOST_CHARS = 253;

/** The registrable domain of a lower-case host. An IP address or a bare name stands for itself. */
export function registrableDomain(host: string): string {
  const end = host.slice(-MAX_HOST_CHARS);
  return getDomain(end, OPTIONS) ?? end;
}

export function endsInPublicSuffix(host: string): boolean {
  return parse(host).isIcann === true;
}
