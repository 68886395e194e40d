import { api } from "./api.ts";

/** A detail in brackets may be empty, and then takes its brackets with it. */
export function translate(key: string, ...substitutions: string[]): string {
  return api.i18n.getMessage(key, substitutions).replace(/\s?[(（][)）]/, "");
}

/** A language tag for `Intl`. */
export function userLocale(): string {
  return api.i18n.getUILanguage();
}
