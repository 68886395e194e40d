import { memoized } from "../memoized.ts";
import { readAttributeColour } from "./colour.ts";
import { DEFAULT_FONT_PIXELS, type Style } from "./declarations.ts";

/** What follows from an element's name and the names of its attributes. */
export interface ElementKind {
  name: string;
  /** The name joined to the first attribute names: "a_href_target". */
  form: string;
  /** What Thunderbird's own sheet gives it. */
  style: Style;
  /** Its attributes that set a style, as HTML did before CSS. */
  hints: string[];
  hasStyle: boolean;
  /** The same for all kinds that are drawn alike. */
  styleKey: string;
  /** It has no style of its own but to be a block or not. */
  isPlain: boolean;
  isBlock: boolean;
  /** The attribute that says where it leads or what it loads. */
  urlAttribute: string | undefined;
  /** `code` is neither shown nor hidden text, a `label` stands in an attribute, and `folded` shows its summary. */
  holds: "text" | "code" | "label" | "meta" | "folded";
}

const BLOCKS =
  /^(?:address|article|aside|blockquote|body|br|button|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|img|legend|li|main|marquee|nav|[ou]l|option|p|pre|section|summary|text|textarea|xmp)$/;
const TABLE_PARTS = /^(?:table|caption|t[dhr]|tbody|thead|tfoot)$/;
const NEVER_DRAWN = /^(?:datalist|rp|desc|defs|audio|video)$/;
const NO_TEXT = /^(?:style|script|title|template|iframe|noframes|noembed|metadata)$/;
/** The elements on which each attribute has an effect. */
const HINTS = new Map([
  ["hidden", /^/],
  ["dir", /^/],
  ["bgcolor", /^(?:body|marquee|table|t[dhr]|tbody|thead|tfoot)$/],
  ["background", /^(?:body|table|t[dhr]|tbody|thead|tfoot)$/],
  ["text", /^body$/],
  ["color", /^font$/],
  ["size", /^font$/],
]);
const URL_ATTRIBUTES =
  /^(?:(?:a|area) (?:xlink:)?href|(?:img|i?frame|embed) src|form action|(?:button|input) formaction|object data)$/;
const MAX_FORM_WORDS = 4;

/** Of an element's name and its attribute names, with spaces between them. */
export const kindOfElement: (signature: string) => ElementKind = memoized((signature) => {
  const [name = "", ...attributes] = signature.split(" ");
  const isUndrawn = NEVER_DRAWN.test(name) || (name === "dialog" && !attributes.includes("open"));
  const style: Style = {
    display: isUndrawn ? "none" : TABLE_PARTS.test(name) ? "table" : BLOCKS.test(name) ? "block" : "inline",
  };
  // The first attribute of a sheet comes from `withSheetsUnparsed`.
  const written = signature.replace(/^style type/, "style");
  if (name === "bdo") style.overridesDirection = true;
  if (/^(?:button|textarea|select)$/.test(name)) {
    Object.assign(style, { colour: "unknown", background: "unknown" }, hintStyle("size", "3"));
  }
  // A link has a colour of its own, which the reader's settings or the page may choose.
  const urlAttribute = attributes.find((attribute) => URL_ATTRIBUTES.test(`${name} ${attribute}`));
  if (name === "a" && urlAttribute) style.colour = "unknown";
  const hints = attributes.filter((attribute) => HINTS.get(attribute)?.test(name));
  const hasStyle = attributes.includes("style");
  const isFolded = name === "details" && !attributes.includes("open");
  return {
    name,
    form: (written.toLowerCase().match(/[a-z\d]{1,16}/g) ?? []).slice(0, MAX_FORM_WORDS).join("_"),
    style,
    hints,
    hasStyle,
    styleKey: [...Object.keys(style), style.display, ...hints].join(),
    isPlain: !isUndrawn && !hasStyle && hints.length === 0 && Object.keys(style).length === 1,
    isBlock: style.display !== "inline",
    urlAttribute,
    holds: NO_TEXT.test(name)
      ? "code"
      : isFolded
        ? "folded"
        : name === "meta"
          ? name
          : /^(?:img|input)$/.test(name)
            ? "label"
            : "text",
  };
});

export function hintStyle(attribute: string, value: string): Style | undefined {
  if (attribute === "hidden") return { display: "none" };
  if (attribute === "dir") return { direction: value.toLowerCase() };
  if (attribute === "background") return { hasPicture: value.trim() !== "" };
  if (attribute === "size") return { fontSize: { pixels: DEFAULT_FONT_PIXELS, factor: 0 } };
  const colour = readAttributeColour(value);
  return colour && (attribute === "bgcolor" ? { background: colour } : { colour });
}
