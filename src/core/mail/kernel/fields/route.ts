import { DIGIT, HEX, HOST, HYPHEN, is, isAnyOf, LETTER, SPACE, WORD } from "../characters";
import { registrableDomain } from "../domain";
import { HeaderBlock } from "../header-block";
import { find, findLiteral, has, NONE, orElse, past, pastAny, pastRun, Remainder } from "../matching";
import { lowerSlice } from "../strings";
import { Words } from "./words";

const MAX_HOPS = 8;
const MAX_HOP_CHARS = 400;
// The recipient, the queue id and the envelope, which are not about the route.
const WORD_CLAUSES: StaticArray<string> = [" for ", " id "];
const COMMENTS: StaticArray<string> = ["(envelope-from", "(using", "(version="];

/** Hosts, their domains and networks from Received: a line a hop, from the origin on, each name once. */
export function routeField(block: HeaderBlock): string {
  const route = new Words();
  for (let index = block.headers.length - 1, hops = 0; index >= 0 && hops < MAX_HOPS; index--) {
    const header = block.headers[index];
    if (header.name !== "received") continue;
    const dateStart = dateStartOf(header.value);
    addHop(route, withoutClauses(lowerSlice(header.value, 0, min(dateStart, MAX_HOP_CHARS))));
    hops++;
  }
  return route.toString();
}

/** Whether a hop names the domain among its relays. */
export function isOnRoute(block: HeaderBlock, domain: string): bool {
  for (let index = 0; index < block.headers.length; index++) {
    const hop = block.headers[index].value;
    if (block.headers[index].name !== "received") continue;
    const relaysEnd = min(findLiteral(hop, " for ", 0), findLiteral(hop, "envelope-from", 0));
    if (has(lowerSlice(hop, 0, relaysEnd), domain)) return true;
  }
  return false;
}

function dateStartOf(received: string): i32 {
  for (let at = received.length - 1; at >= 0; at--) if (received.charCodeAt(at) === 0x3b) return at;
  return received.length;
}

function withoutClauses(hop: string): string {
  const rest = new Remainder(hop);
  for (let at = 0; at < hop.length; ) {
    const code = hop.charCodeAt(at);
    if (code === 0x20) at = rest.drop(at, pastWordClause(hop, at));
    else if (code === 0x28 && pastAny(hop, at, COMMENTS) !== NONE) at = rest.drop(at, find(hop, 0x29, at));
    else at++;
  }
  return rest.toString();
}

function pastWordClause(hop: string, at: i32): i32 {
  const word = pastAny(hop, at, WORD_CLAUSES);
  if (word === NONE) return NONE;
  let end = word;
  while (end < hop.length && !is(hop.charCodeAt(end), SPACE)) end++;
  return end > word ? end : NONE;
}

function addHop(route: Words, hop: string): void {
  route.startLine();
  for (let at = 0; at < hop.length; at++) {
    const end = pastRun(hop, at, HOST);
    if (end > at && (at === 0 || isAnyOf(hop.charCodeAt(at - 1), " ([=@"))) addNamesAt(route, hop, at);
    at = end;
  }
}

/** An IPv4 address gives two networks, a host itself and its domain, and an IPv6 address one network. */
function addNamesAt(route: Words, hop: string, at: i32): void {
  if (addV4Networks(route, hop, at) || addHost(route, hop, at) || addV6Network(route, hop, at)) return;
  const end = past(hop, at, "unknown");
  if (end !== NONE && !is(hop.charCodeAt(end), WORD)) route.add("unknown");
}

function addV4Networks(route: Words, hop: string, at: i32): bool {
  if (!is(hop.charCodeAt(at), DIGIT)) return false;
  const wideEnd = pastOctet(hop, pastRun(hop, at, DIGIT, 1, 3));
  const narrowEnd = pastOctet(hop, wideEnd);
  const end = pastOctet(hop, narrowEnd);
  if (end === NONE || is(hop.charCodeAt(end), HOST)) return false;
  route.add(hop.substring(at, wideEnd)).add(hop.substring(at, narrowEnd));
  return true;
}

function addHost(route: Words, hop: string, at: i32): bool {
  const end = pastHost(hop, at);
  if (end === NONE) return false;
  const host = hop.substring(at, end);
  route.add(host).add(registrableDomain(host));
  return true;
}

function addV6Network(route: Words, hop: string, at: i32): bool {
  if (hop.charCodeAt(at + 4) !== 0x3a) return false;
  const start = orElse(past(hop, at, "ipv6:"), at);
  const end = pastRun(hop, past(hop, pastRun(hop, start, HEX, 4, 4), ":"), HEX, 1, 4);
  if (past(hop, end, ":") === NONE) return false;
  route.add(hop.substring(start, end));
  return true;
}

function pastOctet(hop: string, at: i32): i32 {
  return pastRun(hop, past(hop, at, "."), DIGIT, 1, 3);
}

/** The longest run of labels whose last has two letters or more. */
function pastHost(hop: string, start: i32): i32 {
  let end = NONE;
  for (let at = start; at !== NONE; ) {
    at = past(hop, pastRun(hop, at, LETTER | DIGIT | HYPHEN, 1), ".");
    end = orElse(pastRun(hop, at, LETTER, 2), end);
  }
  return end;
}
