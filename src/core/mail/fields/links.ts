import type { Link } from "../links.ts";
import type { Reading } from "../reading.ts";

const MAX_LINKS = 30;
const MAX_IMAGES = 10;
const MAX_PATH_CHARS = 80;
const MAX_PATH_WORDS = 5;
const PATH_WORD = /\b[a-z]{2,15}\b/g;

/** A line for each link and remote image: host, domain and path words, each said once. */
export function linksField({ links, images }: Reading): string {
  const seen = new Set<string>();
  const firstOfHosts = links.filter((link) => !seen.has(link.host) && seen.add(link.host));
  seen.clear();
  // Every host comes before any second link, which the budget may cut off.
  const chosen = new Set([
    ...firstOfHosts.slice(0, MAX_LINKS),
    ...images.slice(0, MAX_IMAGES),
    ...links.slice(0, MAX_LINKS),
  ]);
  const lines = [...chosen].map((link) =>
    linkWords(link)
      .filter((word) => !seen.has(word) && seen.add(word))
      .join(" "),
  );
  return lines.filter((line) => line).join("\n");
}

function linkWords({ scheme, host, domain, rest }: Link): string[] {
  const pathWords = rest.slice(0, MAX_PATH_CHARS).replaceAll("_", " ").match(PATH_WORD) ?? [];
  return [scheme, host, domain, ...pathWords.slice(0, MAX_PATH_WORDS)];
}
