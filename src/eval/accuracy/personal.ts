import { markdownTable } from "markdown-table";
import { DEFAULT_COST } from "../../core/decision/cost.ts";
import type { FilterAssets } from "../../core/filter.ts";
import type { Mailbox, SourcedMail } from "../corpora.ts";
import { formatPercent } from "../metrics.ts";
import { judge, type LabelledMail } from "../replay.ts";
import { taughtFilter } from "./runs.ts";

/** SpamAssassin's good mail includes offers and news feeds. The rest is nearly all written by people. */
function isLetter({ label, source, mail }: SourcedMail): boolean {
  return label === "good" && source !== "hard-ham-1" && !mail.from.address.startsWith("rssfeeds@");
}

/** A filter whose only good mail is commercial judges mail that people wrote. */
export async function personalTable(
  variants: Record<string, FilterAssets>,
  commercial: readonly LabelledMail[],
  mailboxes: readonly Mailbox[],
): Promise<string> {
  const rows = [["Personal mail of", "Static model", "Moved", "Share"]];
  for (const [variant, assets] of Object.entries(variants)) {
    const filter = await taughtFilter(assets, commercial);
    for (const [name, messages] of mailboxes) {
      const letters = messages.filter(isLetter);
      const moved = letters.filter((letter) => judge(filter, letter, DEFAULT_COST).verdict === "junk").length;
      rows.push([name, variant, `${moved} / ${letters.length}`, formatPercent(moved / letters.length)]);
    }
  }
  return markdownTable(rows, { alignDelimiters: false });
}
