import { registrableDomain } from "../domain.ts";
import type { Reading } from "../reading.ts";

const MAX_HOPS = 8;
const MAX_HOP_BYTES = 400;
/** The recipient, the envelope and the queue id, which are not about the route. */
const NOT_ROUTE = / (?:for|id) \S+|\((?:envelope-from|using|version=)[^)]*/g;
const HOST_OR_NETWORK =
  /(?:^|[ ([=@])(?:(\d{1,3}\.\d{1,3})(\.\d{1,3})\.\d{1,3}(?![\w.-])|((?:[a-z\d-]+\.)+[a-z]{2,})|(?:ipv6:)?([\da-f]{4}:[\da-f]{1,4}):|(unknown)\b)/g;

/** Hosts, their domains and networks from Received: a line a hop, from the origin on, each name once. */
export function routeField({ headers }: Reading): string {
  const seen = new Set<string>();
  const lines: string[] = [];
  for (const received of headers.all("received").slice(-MAX_HOPS).reverse()) {
    const dateStart = received.lastIndexOf(";");
    const hop = received.slice(0, Math.min(dateStart < 0 ? received.length : dateStart, MAX_HOP_BYTES));
    const words = hopWords(hop.toLowerCase().replace(NOT_ROUTE, "")).filter(
      (word) => !seen.has(word) && seen.add(word),
    );
    if (words.length > 0) lines.push(words.join(" "));
  }
  return lines.join("\n");
}

function hopWords(hop: string): string[] {
  const words: string[] = [];
  HOST_OR_NETWORK.lastIndex = 0;
  for (let match = HOST_OR_NETWORK.exec(hop); match; match = HOST_OR_NETWORK.exec(hop)) {
    const wideNetwork = match[1];
    const host = match[3];
    if (wideNetwork) words.push(wideNetwork, wideNetwork + match[2]);
    else if (host) words.push(host, registrableDomain(host));
    else words.push(match[4] ?? "unknown");
  }
  return words;
}
