import { api } from "./api.ts";

export function translate(key: string, ...substitutions: string[]): string {
  return api.i18n.getMessage(key, substitutions);
}

/** A language tag for `Intl`. */
export function userLocale(): string {
  return api.i18n.getUILanguage();
}
