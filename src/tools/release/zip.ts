import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** Zip stores local time, so a local date gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1);

/** The bytes depend only on the files' names and contents, which is not so of web-ext's zip. */
export function zipFolder(folder: string): Uint8Array {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name, readFileSync(join(folder, name))]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_TIME });
}
