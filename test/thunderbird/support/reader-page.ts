import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Addon } from "../../../src/tools/driver/addon.ts";
import type { Page } from "../../../src/tools/driver/page.ts";
import type { Thunderbird } from "../../../src/tools/driver/thunderbird.ts";
import { zipFolder } from "../../../src/tools/release/zip.ts";

const ENTRY = `
  import { readOrThrow } from "./src/core/mail/read-mail.ts";
  import { loadPlatform } from "./src/thunderbird/platform.ts";
  window.reader = loadPlatform().then((platform) => (raw) => readOrThrow(platform, raw));
`;

/** Installs the add-on with one more page, which hands out the reader that the background keeps to itself. */
export async function openReaderPage(thunderbird: Thunderbird, contents = ENTRY): Promise<Page> {
  const folder = mkdtempSync(join(thunderbird.profile, "reader-"));
  cpSync("dist/addon", folder, { recursive: true });
  writeFileSync(
    join(folder, "reader.html"),
    '<!doctype html><meta charset="utf-8"><script src="reader.js"></script>',
  );
  await build({ stdin: { contents, resolveDir: "." }, bundle: true, outfile: join(folder, "reader.js") });
  writeFileSync(`${folder}.xpi`, zipFolder(folder));
  return (await new Addon(thunderbird).install(`${folder}.xpi`)).openPage("reader.html");
}
