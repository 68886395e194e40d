import type { Thunderbird } from "./thunderbird.ts";

/** Switches on one of Thunderbird's own themes. */
export function setTheme(thunderbird: Thunderbird, theme: "light" | "dark"): Promise<void> {
  return thunderbird.chrome(async ({ ChromeUtils }, theme) => {
    const { AddonManager } = ChromeUtils.importESModule("resource://gre/modules/AddonManager.sys.mjs");
    await (await AddonManager.getAddonByID(`thunderbird-compact-${theme}@mozilla.org`)).enable();
  }, theme);
}

/** Claims a language without its language pack, which is enough for add-ons that start afterwards. */
export function setLanguage(thunderbird: Thunderbird, tag: string): Promise<void> {
  return thunderbird.chrome(({ Services }, tag) => {
    Services.locale.availableLocales = [tag, "en-US"];
    Services.locale.requestedLocales = [tag];
  }, tag);
}
