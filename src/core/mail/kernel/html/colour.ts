import { DIGIT, HEX, is, LETTER, SPACE, WORD } from "../characters";
import { NONE, orElse, past, pastRun } from "../matching";
import { Builder } from "../strings";

export const WHITE = "#ffffff";

/** As "#rrggbb" where it can be told, else its name. "" is unknown. The value is in lower case. */
export function readColour(value: string): string {
  const digits = orElse(past(value, 0, "#"), 0);
  const count = pastRun(value, digits, HEX) - digits;
  if (!is(value.charCodeAt(digits + count), WORD)) {
    if (count === 6) return `#${value.substring(digits, digits + count)}`;
    if (count === 3 && digits > 0) return doubled(value);
  }
  if (value.startsWith("rgb(")) return fromLevels(value);
  const nameEnd = pastRun(value, 0, LETTER);
  const name = past(value, nameEnd, "(") === NONE ? value.substring(0, nameEnd) : "";
  if (name === "white") return WHITE;
  return name === "black" ? "#000000" : name;
}

function doubled(shortHex: string): string {
  const hex = new Builder().add("#");
  for (let at = 1; at <= 3; at++) hex.add(shortHex, at, at + 1).add(shortHex, at, at + 1);
  return hex.toString();
}

function fromLevels(rgb: string): string {
  const hex = new Builder().add("#");
  for (let at = "rgb(".length; past(rgb, at, ")") === NONE; ) {
    const end = pastRun(rgb, at, DIGIT);
    if (end > at) hex.add(i32.parse(rgb.substring(at, end), 10).toString(16).padStart(2, "0"));
    else if (!is(rgb.charCodeAt(at), SPACE) && past(rgb, at, ",") === NONE) return "";
    at = max(end, at + 1);
  }
  return hex.toString();
}
