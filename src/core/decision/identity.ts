import { registrableDomain } from "../mail/domain.ts";
import type { Mail } from "../mail/mail.ts";
import { hostOf } from "./rules.ts";

/** How much of an account's mail was seen, and how often the servers of each domain wrote the topmost result. */
export interface Authenticators {
  seen: number;
  servers: [server: string, count: number][];
}

export const NO_AUTHENTICATORS: Authenticators = { seen: 0, servers: [] };

const MIN_SIGHTINGS = 3;
const MAX_SERVERS = 8;
/** Counts are halved here, so that a change of provider is followed. */
const MAX_SEEN = 200;

/** A provider has many servers, so they count by domain. Counts that were stored by host are added up. */
function countsByDomain(servers: Authenticators["servers"]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [server, count] of servers) {
    const domain = registrableDomain(server);
    counts.set(domain, (counts.get(domain) ?? 0) + count);
  }
  return counts;
}

export function countAuthenticator({ seen, servers }: Authenticators, mail: Mail): Authenticators {
  const top = mail.authentication[0];
  const counts = countsByDomain(top ? [...servers, [top.server, 1]] : servers);
  const scale = seen >= MAX_SEEN ? 0.5 : 1;
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_SERVERS);
  return { seen: (seen + 1) * scale, servers: ranked.map(([name, count]) => [name, count * scale]) };
}

/**
 * The topmost server's verdict on the From domain: "none" where it reported neither a pass nor a failure, and
 * undefined where no server reported. Whether that server is the account's own is not checked.
 */
export function topmostAuthentication(mail: Mail): "pass" | "fail" | "none" | undefined {
  const result = mail.authentication[0]?.result;
  return result === "unknown" ? "none" : result;
}

/**
 * `forged`: the account's own server says that authentication failed.
 * `unproven`: From is the user's own address, which anyone can write.
 */
export type Identity = "plausible" | "unproven" | "forged";

/**
 * A server that stamps most of the account's mail is its own. One that merely bears the account's domain
 * is believed about a failure alone, since a forger gains nothing by claiming one.
 */
export function identityOf(mail: Mail, ownAddresses: readonly string[], known: Authenticators): Identity {
  const isOwn = ownAddresses.includes(mail.from.address);
  const top = mail.authentication[0];
  if (top) {
    const count = countsByDomain(known.servers).get(registrableDomain(top.server)) ?? 0;
    const stampsMost = count >= MIN_SIGHTINGS && count > known.seen / 2;
    const bearsDomain = ownAddresses.some((address) => `.${top.server}`.endsWith(`.${hostOf(address)}`));
    if (top.result === "fail" && (stampsMost || bearsDomain)) return "forged";
    if (top.result === "pass" && stampsMost) return "plausible";
  }
  return isOwn ? "unproven" : "plausible";
}
