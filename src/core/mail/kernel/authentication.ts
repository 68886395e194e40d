import { DIGIT, HOST, is, isAnyOf, LETTER, SPACE } from "./characters";
import { registrableDomain } from "./domain";
import { find, NONE, orElse, pastAny, pastEquals, pastRun } from "./matching";
import { Builder, lowered } from "./strings";

/** Outlook leaves out the server's name. */
const UNNAMED_SERVER = "unnamed";
const METHODS: StaticArray<string> = ["spf", "dkim", "dmarc"];
const HOST_PROPERTIES: StaticArray<string> = ["header.d", "header.i", "header.from", "smtp.mailfrom"];
const MAX_HEADER_BYTES = 2000;
const MAX_SERVER_CHARS = 253;
const MAX_OUTCOME_CHARS = 12;

/** One method's outcome. */
export class Check {
  constructor(
    readonly method: string,
    readonly outcome: string,
    /** Whether the domain that was checked is the From domain. */
    readonly isAligned: bool,
  ) {}
}

/** An Authentication-Results header (RFC 8601). */
export class Authentication {
  constructor(
    readonly server: string,
    /** "pass", "fail" or "unknown". */
    readonly result: string,
    readonly checks: Check[],
  ) {}
}

export function readAuthentication(header: string, fromDomain: string): Authentication {
  // Comments and quoted local parts repeat what the sender wrote, which may imitate a result.
  const unquoted = withoutQuotes(lowered(header.substring(0, MAX_HEADER_BYTES)));
  const text = withoutInnermostComments(withoutInnermostComments(unquoted));
  const checks: Check[] = [];
  for (let at = 0; at < text.length; ) {
    const end = find(text, 0x3b, at);
    const check = readCheck(text.substring(at, end), fromDomain);
    if (check) checks.push(check);
    at = end + 1;
  }
  return new Authentication(serverIn(text.substring(0, find(text, 0x3b, 0))), resultOf(checks), checks);
}

function resultOf(checks: Check[]): string {
  let result = "unknown";
  for (let index = 0; index < checks.length; index++) {
    const check = checks[index];
    if (!check.isAligned) continue;
    if (check.method === "dmarc" && check.outcome === "fail") return "fail";
    if (check.outcome === "pass") result = "pass";
    else if (result !== "pass" && check.outcome.endsWith("fail")) result = "fail";
  }
  return result;
}

/** A name, which a version number may follow. */
function serverIn(clause: string): string {
  const text = clause.trim();
  let end = 0;
  while (end < text.length && !is(text.charCodeAt(end), SPACE) && !isAnyOf(text.charCodeAt(end), "=")) end++;
  const isAlone = orElse(pastRun(text, pastRun(text, end, SPACE, 1), DIGIT, 1), end) === text.length;
  return isAlone && end > 0 && end <= MAX_SERVER_CHARS ? text.substring(0, end) : UNNAMED_SERVER;
}

function readCheck(clause: string, fromDomain: string): Check | null {
  const start = pastRun(clause, 0, SPACE);
  const methodEnd = pastAny(clause, start, METHODS);
  const outcomeStart = pastEquals(clause, methodEnd);
  const outcomeEnd = pastRun(clause, outcomeStart, LETTER, 1, MAX_OUTCOME_CHARS);
  if (outcomeEnd === NONE) return null;
  const method = clause.substring(start, methodEnd);
  const host = checkedHost(clause);
  // DMARC is about From by definition, so it need not name a domain.
  const isAligned = host === "" ? method === "dmarc" : registrableDomain(host) === fromDomain;
  return new Check(method, clause.substring(outcomeStart, outcomeEnd), isAligned);
}

function checkedHost(clause: string): string {
  for (let space = 0; space < clause.length; space++) {
    if (!is(clause.charCodeAt(space), SPACE)) continue;
    let start = pastEquals(clause, pastAny(clause, space + 1, HOST_PROPERTIES));
    if (start === NONE) continue;
    for (let at = start; at < clause.length && !is(clause.charCodeAt(at), SPACE); at++) {
      if (clause.charCodeAt(at) === 0x40 && is(clause.charCodeAt(at + 1), HOST)) start = at + 1;
    }
    const end = pastRun(clause, start, HOST, 1);
    if (end !== NONE) return clause.substring(start, end);
  }
  return "";
}

/** Keeps what is quoted only if it is one plain word. */
function withoutQuotes(text: string): string {
  const kept = new Builder();
  for (let at = 0; at < text.length; ) {
    const open = find(text, 0x22, at);
    const close = find(text, 0x22, open + 1);
    if (close === text.length) return kept.add(text, at).toString();
    let end = open + 1;
    while (end < close && !is(text.charCodeAt(end), SPACE) && !isAnyOf(text.charCodeAt(end), ";()")) end++;
    kept.add(text, at, open);
    if (end === close) kept.add(text, open + 1, close);
    at = close + 1;
  }
  return kept.toString();
}

function withoutInnermostComments(text: string): string {
  const kept = new Builder();
  let keptTo = 0;
  for (let at = find(text, 0x28, 0), open = NONE; at < text.length; at++) {
    if (text.charCodeAt(at) === 0x28) open = at;
    if (text.charCodeAt(at) !== 0x29 || open < keptTo) continue;
    kept.add(text, keptTo, open).add(" ");
    keptTo = at + 1;
  }
  return kept.add(text, keptTo).toString();
}
