import { readCalendar, unfoldCalendar } from "./calendar.ts";
import type { Defects } from "./defect.ts";
import { type HtmlBudget, newHtmlBudget } from "./html/budget.ts";
import { type Page, readHtml } from "./html/read-html.ts";
import { type Anchor, anchorsInText } from "./links.ts";
import { decodeHeader } from "./mime/decode-header.ts";
import { decodePiece } from "./mime/part-text.ts";
import type { Piece, Role } from "./mime/pieces.ts";
import type { Platform } from "./platform.ts";
import { withoutServerVerdict } from "./text/server-verdict.ts";

/** The text of a message's parts, sorted by whether Thunderbird shows it. */
export class Content {
  readonly shown: string[] = [];
  /** Alternatives that lose to the one shown, and attached text. */
  readonly unshown: string[] = [];
  readonly pages: Page[] = [];
  readonly anchors: Anchor[] = [];
  /** Of the first text part that names one. */
  charset = "";
  readonly #budget: HtmlBudget = newHtmlBudget();

  constructor(
    private readonly platform: Platform,
    private readonly defects: Defects,
    pieces: readonly Piece[],
  ) {
    for (const piece of pieces) if (piece.kind !== "file") this.#add(piece);
  }

  #add(piece: Piece): void {
    const { kind, part, role, bytes } = piece;
    if (kind === "subject") {
      this.#addText(withoutServerVerdict(decodeHeader(bytes, part.charset)), role);
      return;
    }
    const unfolded = kind === "calendar" ? { ...piece, bytes: unfoldCalendar(bytes) } : piece;
    const { text, charset } = decodePiece(unfolded, this.defects);
    this.charset ||= charset;
    if (kind === "html") this.#addHtml(text, role);
    else if (kind === "plain") this.#addText(text, role);
    else {
      // An invitation's links can be clicked even where another alternative is shown.
      const calendar = readCalendar(text);
      this.#addText(calendar.text, role === "shown" ? role : "attached");
      if (calendar.html) this.#addHtml(calendar.html, "alternative");
    }
  }

  #addText(text: string, role: Role): void {
    (role === "shown" ? this.shown : this.unshown).push(text);
    if (role !== "alternative") this.anchors.push(...anchorsInText(text));
  }

  #addHtml(html: string, role: Role): void {
    const page = readHtml(this.platform, html, this.#budget, role === "attached");
    if (!page.isWhole) this.defects.add("past_limits");
    (role === "shown" ? this.shown : this.unshown).push(page.shown);
    this.pages.push(page);
    this.anchors.push(...page.anchors);
  }
}
