import { decodeHTMLAttribute } from "entities/decode";

const pattern = (name: string): RegExp =>
  new RegExp(`[\\s"'/]${name}\\s{0,8}=\\s{0,8}(?:"([^"]{0,500})|'([^']{0,500})|(\\S{0,500}))`, "i");
const URL_ATTRIBUTES = new Map([
  ["a", pattern("href")],
  ["area", pattern("href")],
  ["form", pattern("action")],
  ["iframe", pattern("src")],
  ["img", pattern("src")],
]);
const CLASS = pattern("class");
const ID = pattern("id");

/** Where an element leads or what it loads, or "". */
export function urlOf(element: string, attributes: string): string {
  const attribute = URL_ATTRIBUTES.get(element);
  return attribute ? decodeHTMLAttribute(attributeValue(attributes, attribute)).trim() : "";
}

/** The ".class" and "#id" selectors that match an element. */
export function classSelectors(attributes: string): string[] {
  const classes = attributes.includes("class") ? attributeValue(attributes, CLASS).split(" ") : [];
  const selectors = classes.map((name) => `.${name}`);
  if (attributes.includes(" id")) selectors.push(`#${attributeValue(attributes, ID)}`);
  return selectors;
}

function attributeValue(attributes: string, attribute: RegExp): string {
  const match = attribute.exec(attributes);
  return match ? (match[1] ?? match[2] ?? match[3] ?? "") : "";
}
