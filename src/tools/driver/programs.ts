import { delimiter } from "node:path";
import which from "which";

const USUAL_PLACES = [
  "/usr/sbin",
  "/usr/local/sbin",
  "/opt/homebrew/sbin",
  "/opt/thunderbird",
  "/snap/bin",
  "/Applications/Thunderbird.app/Contents/MacOS",
  "C:\\Program Files\\Mozilla Thunderbird",
];

export function findProgram(name: string): string | undefined {
  const path = [process.env.PATH, ...USUAL_PLACES].join(delimiter);
  return which.sync(name, { path, nothrow: true }) ?? undefined;
}

export function findThunderbird(): string | undefined {
  const chosen = process.env.THUNDERBIRD;
  const found = findProgram(chosen || "thunderbird");
  if (chosen && !found) throw new Error(`THUNDERBIRD is set to ${chosen}, which is not a program.`);
  return found;
}
