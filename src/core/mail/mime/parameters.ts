import { memoized } from "../memoized.ts";
import { decodeCharset } from "../text/charset.ts";
import { decodeHeader } from "./decode-header.ts";

const PARAMETER = /[;\s]([\w-]{1,40})(\*\d{1,3})?(\*)?\s{0,8}=\s{0,8}(?:"([^"]*)"?|([^;\s]*))/g;
const MAX_TEXT_BYTES = 1000;
const MAX_USUAL_BYTES = 64;
const parseUsual = memoized(parse);

export type ParameterMap = ReadonlyMap<string, string>;

/** The parameters of Content-Type or Content-Disposition, with RFC 2231 sections joined. The first wins. */
export function readParameters(value: string): ParameterMap {
  return value.length > MAX_USUAL_BYTES ? parse(value) : parseUsual(value);
}

function parse(value: string): ParameterMap {
  const parameters = new Map<string, string>();
  if (!value.includes("=")) return parameters;
  for (const [, spelling = "", section, extended, quoted, bare] of value.matchAll(PARAMETER)) {
    const name = spelling.toLowerCase() + (extended && !parameters.has(spelling.toLowerCase()) ? "*" : "");
    const key = section && parameters.has(`${name}*`) ? `${name}*` : name;
    if (section || !parameters.has(key)) {
      parameters.set(key, (parameters.get(key) ?? "") + (quoted ?? bare ?? ""));
    }
  }
  return parameters;
}

/** A parameter that holds text, in either of the two ways that mail programs encode it. */
export function textParameter(parameters: ParameterMap, name: string): string {
  const extended = parameters.get(`${name}*`)?.slice(0, MAX_TEXT_BYTES);
  const plain = parameters.get(name)?.slice(0, MAX_TEXT_BYTES);
  if (extended === undefined) return plain ? decodeHeader(plain, "") : "";
  const [, charset = "", escaped = extended] = /^([^']*)'[^']*'(.*)/.exec(extended) ?? [];
  return decodeCharset(unescape(escaped), charset);
}
