import { HEX, HOST, is, isAnyOf, lower, SPACE, WORD } from "./characters";
import { registrableDomain, withoutFinalDot } from "./domain";
import { decodePercents } from "./host";
import { MAX_LINKS } from "./limits";
import { has, NONE, past, pastAny, pastOneOf } from "./matching";
import { lowered } from "./strings";

const MAX_SEARCHED_CHARS = 32_000;
const MIN_URL_CHARS = 3;
const MAX_URL_CHARS = 500;
const URL_STARTS: StaticArray<string> = ["http://", "https://", "www."];
const SCHEMES: StaticArray<string> = ["http:", "https:", "ftp:", "mailto:"];

/** A URL as it was found, and what the reader is shown in its place. */
export class Anchor {
  constructor(
    readonly url: string,
    readonly text: string,
  ) {}
}

export class Link {
  /** "http", "https", "ftp" or "mailto". */
  scheme: string = "http";
  host: string = "";
  domain: string = "";
  /** What follows the host: port, path and query. */
  rest: string = "";
  /** As in https://bank.example@elsewhere.example, where the first name is a decoy. */
  hasUserInfo: bool = false;
  text: string = "";
}

/** The addresses that are written out in plain text. */
export function anchorsInText(whole: string): Anchor[] {
  const text = whole.length > MAX_SEARCHED_CHARS ? whole.substring(0, MAX_SEARCHED_CHARS) : whole;
  const anchors: Anchor[] = [];
  for (let at = findUrlStart(text, 0); at < text.length; at = findUrlStart(text, at + 1)) {
    const end = pastUrl(text, at);
    if (end === NONE) continue;
    anchors.push(new Anchor(text.substring(at, end), ""));
    at = end - 1;
  }
  return anchors;
}

/** Skips to the next "ht" or "ww", which few words have, or else to the last few characters. */
function findUrlStart(text: string, from: i32): i32 {
  const caseBit = i16x8.splat(0x20);
  let at = from;
  for (; at + 8 < text.length; at += 8) {
    const first = v128.or(v128.load(changetype<usize>(text) + at * 2), caseBit);
    const second = v128.or(v128.load(changetype<usize>(text) + at * 2, 2), caseBit);
    const isHt = v128.and(i16x8.eq(first, i16x8.splat(0x68)), i16x8.eq(second, i16x8.splat(0x74)));
    const isWw = v128.and(i16x8.eq(first, i16x8.splat(0x77)), i16x8.eq(second, first));
    const hits = i16x8.bitmask(v128.or(isHt, isWw));
    if (hits) return at + ctz(hits);
  }
  return at;
}

function pastUrl(text: string, at: i32): i32 {
  const start = pastAny(text, at, URL_STARTS);
  if (start === NONE || (lower(text.charCodeAt(at)) === 0x77 && is(text.charCodeAt(at - 1), WORD)))
    return NONE;
  const limit = min(text.length, start + MAX_URL_CHARS);
  let end = start;
  while (end < limit && !is(text.charCodeAt(end), SPACE) && !isAnyOf(text.charCodeAt(end), "<>\"'()[]"))
    end++;
  return end - start < MIN_URL_CHARS ? NONE : end;
}

/** Leaves out those that lead to no host. */
export function readLinks(anchors: Anchor[]): Link[] {
  const links: Link[] = [];
  for (let index = 0; index < min(anchors.length, MAX_LINKS); index++) {
    const link = readLink(lowered(anchors[index].url));
    if (link.host === "") continue;
    link.text = anchors[index].text;
    links.push(link);
  }
  return links;
}

function readLink(url: string): Link {
  const link = new Link();
  let start = pastAny(url, 0, SCHEMES);
  if (start === NONE) {
    start = url.startsWith("www.") ? 0 : past(url, 0, "//");
    if (start === NONE) return link;
  } else {
    link.scheme = url.substring(0, start - 1);
    while (pastOneOf(url, start, "/\\") !== NONE) start++;
  }
  let hostStart = start;
  for (let at = start; at < url.length && !isAnyOf(url.charCodeAt(at), "/\\?#"); at++) {
    if (url.charCodeAt(at) === 0x40 && pastHost(url, at + 1) !== NONE) hostStart = at + 1;
  }
  const end = pastHost(url, hostStart);
  if (end === NONE) return link;
  const host = url.substring(hostStart, end);
  link.host = withoutFinalDot(has(host, "%") ? decodePercents(host) : host);
  link.domain = registrableDomain(link.host);
  link.rest = url.substring(end);
  link.hasUserInfo = hostStart > start && link.scheme !== "mailto";
  return link;
}

function pastHost(url: string, start: i32): i32 {
  let end = past(url, start, "[");
  if (end !== NONE) {
    while (is(url.charCodeAt(end), HEX) || isAnyOf(url.charCodeAt(end), ":")) end++;
    return end > start + 1 ? past(url, end, "]") : NONE;
  }
  end = start;
  while (isInHost(url.charCodeAt(end))) end++;
  return end > start ? end : NONE;
}

/** Chinese and Japanese text follows a URL without a space, so those scripts end it. */
function isInHost(code: i32): bool {
  return is(code, HOST) || code === 0x25 || (code > 0xa0 && code < 0x3000);
}
