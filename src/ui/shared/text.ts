import type english from "../../../_locales/en/messages.json";
import type { Problem } from "../../app/protocol.ts";
import { translate } from "../../thunderbird/i18n.ts";
import { formatCount } from "./format.ts";
import { isolated } from "./mail-text.ts";

export type TextKey = keyof typeof english;

/** The text in the user's language, with numbers in their format. */
export function t(key: TextKey, ...values: (string | number)[]): string {
  return translate(key, ...values.map((value) => (typeof value === "number" ? formatCount(value) : value)));
}

export function problemText({ code, detail }: Problem): string {
  return t(`problem_${code}`, isolated(detail));
}
