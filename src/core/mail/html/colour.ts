import { colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import names from "colord/plugins/names";
import { memoized } from "../memoized.ts";

extend([names, hwb]);

/** Levels from 0 to 255, and opacity from 0 to 1. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** "unknown" is a picture, or a colour that only layout could tell. */
export type Colour = Rgba | "unknown";

/** Text that differs from its background by no more levels than this, in any channel, cannot be read. */
const MAX_UNREADABLE_LEVELS = 12;

/** Of a CSS value in lower case. Null if it is no colour. */
export const readColour: (value: string) => Colour | null = memoized((value) => {
  const colour = colord(value);
  if (colour.isValid()) return colour.toRgb();
  // In any notation, the opacity follows a slash.
  if (/\/\s*0*(?:\.0+)?%?\s*\)$/.test(value)) return { r: 0, g: 0, b: 0, a: 0 };
  return /^[\w-]+\(|^(?:canvas|window|button|highlight|link)\w*$/.test(value) ? "unknown" : null;
});

/** HTML's own attributes take digits without a "#", and make some colour of any word. */
export function readAttributeColour(value: string): Colour | undefined {
  const text = value.trim().toLowerCase();
  if (!text || text === "transparent") return undefined;
  if (/^#?[\da-f]{6}$/.test(text)) return readColour(`#${text.slice(-6)}`) ?? undefined;
  return (/^(?:#[\da-f]{3}|[a-z]+)$/.test(text) && readColour(text)) || "unknown";
}

export function paintedOver(below: Colour, above: Colour): Colour {
  if (above === "unknown" || above.a === 1) return above;
  if (below === "unknown") return below;
  const mix = (level: "r" | "g" | "b"): number => above[level] * above.a + below[level] * (1 - above.a);
  return { r: mix("r"), g: mix("g"), b: mix("b"), a: 1 };
}

export function blendsIn(text: Colour, background: Colour, opacity: number): boolean {
  const levels =
    text === "unknown" || background === "unknown"
      ? 255
      : Math.max(
          Math.abs(text.r - background.r),
          Math.abs(text.g - background.g),
          Math.abs(text.b - background.b),
        );
  return levels * opacity * (text === "unknown" ? 1 : text.a) <= MAX_UNREADABLE_LEVELS;
}
