import { registrableDomain } from "../domain.ts";
import type { Headers } from "../mime/headers.ts";
import { Words } from "./words.ts";

const MAX_HOPS = 8;
const MAX_HOP_CHARS = 400;
/** The recipient, the queue id and the envelope, which are not about the route. */
const OTHER_CLAUSES = / (?:for|id) \S+|\((?:envelope-from|using|version=)[^)]*/g;
/** An IPv4 address, a host, the network of an IPv6 address, or the word for a host without a name. */
const NAME =
  /(?<![^ ([=@])(?:((\d{1,3}\.\d{1,3})\.\d{1,3})\.\d{1,3}(?![\w.-])|((?:[a-z\d-]+\.)+[a-z]{2,})|(?:ipv6:)?([\da-f]{4}:[\da-f]{1,4}):|unknown\b)/g;

/** Hosts, their domains and networks from Received: a line a hop, from the origin on, each name once. */
export function routeField(headers: Headers): string {
  const route = new Words();
  for (const received of headers.all("received").slice(-MAX_HOPS).reverse()) {
    const dateStart = received.lastIndexOf(";");
    const hop = received.slice(0, Math.min(dateStart < 0 ? received.length : dateStart, MAX_HOP_CHARS));
    route.addLine(namesIn(hop.toLowerCase().replace(OTHER_CLAUSES, "")));
  }
  return route.text;
}

function namesIn(hop: string): string[] {
  const names: string[] = [];
  for (let name = NAME.exec(hop); name; name = NAME.exec(hop)) {
    if (name[1]) names.push(name[2] as string, name[1]);
    else if (name[3]) names.push(name[3], registrableDomain(name[3]));
    else names.push(name[4] ?? name[0]);
  }
  return names;
}

/** Whether a hop names the domain among its relays. */
export function isOnRoute(headers: Headers, domain: string): boolean {
  return headers.all("received").some((received) => {
    const hop = received.toLowerCase();
    const at = hop.indexOf(domain);
    return at >= 0 && !/ for |envelope-from/.test(hop.slice(0, at));
  });
}
