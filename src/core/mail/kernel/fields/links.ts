import { DIGIT, LETTER } from "../characters";
import { Link } from "../links";
import { pastRun } from "../matching";
import { Reading } from "../reading";
import { Words } from "./words";

const MAX_LINKS = 30;
const MAX_IMAGES = 10;
const MAX_PATH_CHARS = 80;
const MAX_PATH_WORDS = 5;
const MAX_WORD_CHARS = 15;

/** A line for each link and remote image: host, domain and path words, each said once. */
export function linksField(reading: Reading): string {
  const links = reading.links;
  const words = new Words();
  const hosts = new Set<string>();
  // Every host comes before any second link, which the budget may cut off.
  for (let index = 0; index < links.length && hosts.size < MAX_LINKS; index++) {
    if (!hosts.has(links[index].host)) addLink(words, links[index]);
    hosts.add(links[index].host);
  }
  for (let index = 0; index < min(reading.images.length, MAX_IMAGES); index++)
    addLink(words, reading.images[index]);
  for (let index = 0; index < min(links.length, MAX_LINKS); index++) addLink(words, links[index]);
  return words.toString();
}

function addLink(words: Words, link: Link): void {
  words.startLine();
  words.add(link.scheme).add(link.host).add(link.domain);
  const path = link.rest.substring(0, MAX_PATH_CHARS);
  for (let at = 0, count = 0; at < path.length && count < MAX_PATH_WORDS; ) {
    const end = pastRun(path, at, LETTER | DIGIT);
    if (pastRun(path, at, LETTER, 2, MAX_WORD_CHARS) === end) {
      words.add(path.substring(at, end));
      count++;
    }
    at = end + 1;
  }
}
