import { registrableDomain } from "./domain.ts";
import type { Authentication } from "./mail.ts";

/** One method's outcome in an Authentication-Results header (RFC 8601). */
export interface Check {
  method: string;
  outcome: string;
  /** Whether the domain that was checked is the From domain. */
  isAligned: boolean;
}

export interface AuthenticationReport extends Authentication {
  checks: Check[];
}

/** Outlook leaves out the server's name. */
const UNNAMED_SERVER = "unnamed";
const CHECK = /^\s*(spf|dkim|dmarc)\s*=\s*([a-z]{1,12})/;
const CHECKED_HOST = /\s(?:header\.(?:d|i|from)|smtp\.mailfrom)\s*=\s*(?:\S*@)?([\w.-]+)/;
const MAX_HEADER_BYTES = 2000;

export function readAuthentication(header: string, fromDomain: string): AuthenticationReport {
  const clauses = withoutFreeText(header.slice(0, MAX_HEADER_BYTES).toLowerCase()).split(";");
  const server = /^\s*([^\s=]{1,253})(?:\s+\d+)?\s*$/.exec(clauses[0] ?? "")?.[1] ?? UNNAMED_SERVER;
  const checks = clauses.flatMap((clause) => readCheck(clause, fromDomain) ?? []);
  const aligned = checks.filter((check) => check.isAligned);
  const has = (outcome: RegExp): boolean =>
    aligned.some((check) => outcome.test(`${check.method}=${check.outcome}`));
  let result: Authentication["result"] = "unknown";
  if (has(/^dmarc=fail$/)) result = "fail";
  else if (has(/=pass$/)) result = "pass";
  else if (has(/fail$/)) result = "fail";
  return { server, result, checks };
}

function readCheck(clause: string, fromDomain: string): Check | undefined {
  const [, method, outcome] = CHECK.exec(clause) ?? [];
  if (!method || !outcome) return undefined;
  const host = CHECKED_HOST.exec(clause)?.[1];
  // DMARC is about From by definition, so it need not name a domain.
  const isAligned = host === undefined ? method === "dmarc" : registrableDomain(host) === fromDomain;
  return { method, outcome, isAligned };
}

/** Comments and quoted local parts repeat what the sender wrote, which may imitate a result. */
function withoutFreeText(header: string): string {
  const innermostComment = /\([^()]*\)/g;
  const unquoted = header.replace(/"([^"]*)"/g, (_, text: string) => (/[;\s()]/.test(text) ? "" : text));
  return unquoted.replace(innermostComment, " ").replace(innermostComment, " ");
}
