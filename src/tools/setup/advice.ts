import { OLDEST_THUNDERBIRD, type Package } from "./missing.ts";

/** What to install by hand. */
export function advice(missing: Package[], hasApt: boolean): string {
  const lines = ["Missing:"];
  if (missing.includes("thunderbird")) {
    lines.push(
      `- Thunderbird ${OLDEST_THUNDERBIRD} or later, from https://www.thunderbird.net or your package manager.`,
      "  If you have it in an unusual place, set THUNDERBIRD to the path of the program.",
    );
  }
  if (missing.some((name) => name !== "thunderbird")) {
    lines.push("- Dovecot 2.3 or 2.4 with its IMAP and POP3 servers. It need not be running.");
    if (!hasApt) lines.push("  The package is `dovecot` in Fedora, Arch and Homebrew. On Windows, use WSL.");
  }
  if (hasApt) lines.push(`To install: sudo apt-get install ${missing.join(" ")}`);
  return lines.join("\n");
}
