import type english from "../../../_locales/en/messages.json";
import type { Problem } from "../../app/protocol.ts";
import { translate } from "../../thunderbird/i18n.ts";
import { isolated } from "./mail-text.ts";

export type TextKey = keyof typeof english;

/** The text in the user's language, with numbers in their format. */
export function t(key: TextKey, ...values: (string | number)[]): string {
  return translate(key, ...values);
}

export function problemText({ code, detail, subject }: Problem): string {
  const cause = t(`problem_${code}`, isolated(detail));
  return subject === undefined ? cause : t("problemWith", isolated(subject || t("noSubject")), cause);
}
