/** What decides whether text can be seen. Children inherit it, and may override all but `isRemoved`. */
export interface Look {
  isRemoved: boolean;
  isInvisible: boolean;
  isTiny: boolean;
  /** As "#rrggbb" where it can be told, else as written. "" is unknown. */
  colour: string;
  background: string;
}

export const PAGE_LOOK: Look = {
  isRemoved: false,
  isInvisible: false,
  isTiny: false,
  colour: "",
  background: "#ffffff",
};

const DECLARATION =
  /(?:^|[\s;"'{])(display|visibility|opacity|font-size|(?:max-)?height|text-indent|left|(?:bg|background-)?color|background(?:-image)?)\s{0,8}[:=]["'\s]{0,8}([^;"'}!]{0,60})/g;
const NAMED_COLOURS = new Map([
  ["white", "#ffffff"],
  ["black", "#000000"],
]);
const MAX_UNREADABLE_PIXELS = 2;
const MIN_OFF_SCREEN_PIXELS = 900;

export function isHidden(look: Look): boolean {
  return (
    look.isRemoved ||
    look.isInvisible ||
    look.isTiny ||
    (look.colour === look.background && look.colour !== "")
  );
}

/** What a tag's attributes, or the declarations of a style rule, change. Undefined if nothing. */
export function readLook(source: string): Partial<Look> | undefined {
  const text = source.toLowerCase();
  let look: Partial<Look> | undefined;
  DECLARATION.lastIndex = 0;
  for (let match = DECLARATION.exec(text); match; match = DECLARATION.exec(text)) {
    look ??= {};
    applyDeclaration(look, match[1] ?? "", match[2] ?? "", text);
  }
  if (text.includes("hidden") && /\shidden(?:[\s=/]|$)/.test(text.replace(/"[^"]*"|'[^']*'/g, ""))) {
    return { ...look, isRemoved: true };
  }
  return look;
}

function applyDeclaration(look: Partial<Look>, property: string, value: string, text: string): void {
  const amount = Number.parseFloat(value);
  switch (property) {
    case "color":
      if (!value.startsWith("inherit")) look.colour = readColour(value);
      break;
    case "font-size": {
      // A size relative to the parent's leaves a tiny font tiny.
      const isRelative = /[\d.](?:em|%)/.test(value);
      if (amount === 0 || !isRelative)
        look.isTiny = amount <= (value.includes("rem") ? 0.1 : MAX_UNREADABLE_PIXELS);
      break;
    }
    case "display":
      if (value.startsWith("none")) look.isRemoved = true;
      break;
    case "visibility":
      look.isInvisible = !value.startsWith("visible");
      break;
    case "opacity":
      if (amount < 0.05) look.isRemoved = true;
      break;
    case "height":
    case "max-height":
      if (amount === 0 && /overflow(?:-y)?\s{0,8}:\s{0,8}hidden/.test(text)) look.isRemoved = true;
      break;
    case "left":
    case "text-indent":
      if (amount <= -MIN_OFF_SCREEN_PIXELS) look.isRemoved = true;
      break;
    default:
      if (value === "" || /^(?:transparent|none|inherit)/.test(value)) break;
      look.background = /url\(|gradient|\/|\.\w{3}/.test(value) ? "" : readColour(value);
  }
}

function readColour(value: string): string {
  const [, hex, short, rgb, name = ""] =
    /^(?:#?([\da-f]{6})\b|#([\da-f]{3})\b|rgb\(([\d\s,]+)\)|([a-z]+)(?![a-z(]))/.exec(value) ?? [];
  if (hex) return `#${hex}`;
  if (short) return `#${short.replace(/./g, "$&$&")}`;
  if (rgb)
    return `#${(rgb.match(/\d+/g) ?? []).map((level) => Number(level).toString(16).padStart(2, "0")).join("")}`;
  return NAMED_COLOURS.get(name) ?? name;
}
