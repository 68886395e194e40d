import { DIGIT, is, LETTER, lower, QUOTE, SPACE } from "../characters";
import { find, has, NONE, past, pastRun } from "../matching";
import { Builder, lowerSlice } from "../strings";

const MAX_VALUE_CHARS = 500;
const MAX_FORM_SOURCE_CHARS = 600;
const MAX_FORM_WORDS = 4;
const MAX_FORM_WORD_CHARS = 16;

/** Where an element leads or what it loads, with its entities still encoded, or "". */
export function urlOf(element: string, attributes: string): string {
  if (element === "a" || element === "area") return attributeValue(attributes, "href").trim();
  if (element === "img" || element === "iframe") return attributeValue(attributes, "src").trim();
  return element === "form" ? attributeValue(attributes, "action").trim() : "";
}

/** The declarations of the rules that match an element's classes and id. */
export function ruledDeclarations(attributes: string, rules: Map<string, string>): string {
  if (rules.size === 0) return "";
  const classes = has(attributes, "class") ? attributeValue(attributes, "class").split(" ") : [];
  const selectors = classes.map<string>((name: string): string => `.${name}`);
  if (has(attributes, " id")) selectors.push(`#${attributeValue(attributes, "id")}`);
  const declarations = new Builder();
  for (let index = 0; index < selectors.length; index++) {
    if (rules.has(selectors[index])) declarations.add(rules.get(selectors[index])).add(";");
  }
  return declarations.toString();
}

/** A tag's name joined to its first attribute names: "a_href_target". */
export function formOf(element: string, attributes: string): string {
  const names = new Builder().add(element).add(" ");
  const source = attributes.substring(0, MAX_FORM_SOURCE_CHARS);
  for (let at = 0; at < source.length; ) {
    const equals = find(source, 0x3d, at);
    names.add(source, at, equals).add(" ");
    const start = pastRun(source, equals + 1, SPACE, 0, 8);
    at = endOfValue(source, start) + i32(is(source.charCodeAt(start), QUOTE));
  }
  const text = names.toString();
  const words: string[] = [];
  for (let at = 0; at < text.length && words.length < MAX_FORM_WORDS; ) {
    const end = pastRun(text, at, LETTER | DIGIT, 0, MAX_FORM_WORD_CHARS);
    if (end > at) words.push(lowerSlice(text, at, end));
    at = max(end, at + 1);
  }
  return words.join("_");
}

function attributeValue(attributes: string, name: string): string {
  const first = name.charCodeAt(0);
  for (let at = 1; at < attributes.length; at++) {
    if (lower(attributes.charCodeAt(at)) !== first) continue;
    const before = attributes.charCodeAt(at - 1);
    if (!is(before, SPACE | QUOTE) && before !== 0x2f) continue;
    const equals = pastRun(attributes, past(attributes, at, name), SPACE, 0, 8);
    const start = pastRun(attributes, past(attributes, equals, "="), SPACE, 0, 8);
    if (start === NONE) continue;
    const from = start + i32(is(attributes.charCodeAt(start), QUOTE));
    return attributes.substring(from, min(endOfValue(attributes, start), from + MAX_VALUE_CHARS));
  }
  return "";
}

/** At the closing quote, or at the white space after a value without quotes. */
function endOfValue(attributes: string, start: i32): i32 {
  const first = attributes.charCodeAt(start);
  if (is(first, QUOTE)) return find(attributes, first, start + 1);
  let end = start;
  while (end < attributes.length && !is(attributes.charCodeAt(end), SPACE)) end++;
  return end;
}
