import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

/** web-ext knows only Firefox. */
const THUNDERBIRD_PERMISSIONS = [
  "accountsFolders",
  "accountsRead",
  "addressBooks",
  "messagesMove",
  "messagesRead",
  "messagesUpdate",
];

const ALLOWED = [
  ...THUNDERBIRD_PERMISSIONS.map((name) => `MANIFEST_PERMISSIONS manifest.json ${name}`),
  "MANIFEST_OPTIONAL_PERMISSIONS manifest.json messagesTags",
  // A key of Firefox's, about which Thunderbird would warn.
  "MISSING_DATA_COLLECTION_PERMISSIONS manifest.json",
  // Preact's support for dangerouslySetInnerHTML, whose use Biome forbids.
  ...["options.js", "toolbar.js", "why.js"].map((file) => `UNSAFE_VAR_ASSIGNMENT ${file}`),
];

test("web-ext finds nothing in the built add-on but what is listed here", () => {
  const { stdout } = spawnSync(
    process.execPath,
    ["node_modules/web-ext/bin/web-ext.js", "lint", "--source-dir", "dist/addon", "--output", "json"],
    {
      encoding: "utf8",
      env: { ...process.env, NO_UPDATE_NOTIFIER: "1" },
    },
  );
  const { errors, warnings, notices } = JSON.parse(stdout);
  const findings = [...errors, ...warnings, ...notices].map(({ code, file, message }) =>
    [code, file, /permissions "(\w+)"/.exec(message)?.[1]].filter(Boolean).join(" "),
  );
  expect(findings.sort()).toEqual(ALLOWED.sort());
});
