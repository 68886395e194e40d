import { api } from "./api.ts";
import { type Language, phrase } from "./phrasing.ts";

const FIRST_VERSION_THAT_SAYS_SPAM = 144;
const version = Number(/Thunderbird\/(\d+)/.exec(navigator.userAgent)?.[1]);

const language: Language = {
  plurals: new Intl.PluralRules(textLanguage()),
  numbers: new Intl.NumberFormat(userLocale(), { maximumFractionDigits: 1 }),
  saysSpam: version >= FIRST_VERSION_THAT_SAYS_SPAM,
};

export function translate(key: string, ...values: (string | number)[]): string {
  // The placeholders are filled in last, so that text from mail is never reworded.
  return phrase(api.i18n.getMessage(key, ["$1", "$2", "$3", "$4"]), values, language);
}

/** A language tag for `Intl`. */
export function userLocale(): string {
  return api.i18n.getUILanguage();
}

/** That of our texts, which is English where the user's has no translation. */
export function textLanguage(): string {
  return api.i18n.getMessage("language");
}
