import { api } from "./api.ts";

/** Call it straight from the user's click, or Thunderbird refuses to ask. */
export function askForTags(): Promise<boolean> {
  return api.permissions.request({ permissions: ["messagesTags"] });
}
