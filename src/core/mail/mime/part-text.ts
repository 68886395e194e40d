import type { Defects } from "../defect.ts";
import { decodeCharset } from "../text/charset.ts";
import type { Part } from "./part.ts";
import type { Piece } from "./pieces.ts";

const META_CHARSET = /<meta\s[^<>]{0,200}?charset\s{0,4}=["'\s]{0,4}([\w.:-]{1,40})/i;
const META_SEARCH_BYTES = 2000;
/** RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply. */
const SOFT_BREAK = / \n(?<!^>* ?-- \n)(?<=^(>*)(?!>).* \n)\1(?!>) ?(?=.)/gm;

/** The start of a part's body, without what depends on where the message is stored. */
export function portableBody(part: Part, maxBytes: number): string {
  // Twice the limit holds enough even if every line ending is CRLF.
  let body = part.body.slice(0, 2 * maxBytes + 2).replaceAll("\r\n", "\n");
  if (body.includes(">From ")) body = body.replace(/^>+From /gm, "From ");
  let end = Math.min(body.length, maxBytes);
  while (body[end - 1] === "\n" || body[end - 1] === "\r") end--;
  return body.slice(0, end);
}

/** A text part's bytes as text, and the charset that the part names. */
export function decodePiece(
  { kind, part, bytes }: Piece,
  defects: Defects,
): { text: string; charset: string } {
  const charset = part.charset || (kind === "html" ? metaCharset(bytes) : "");
  const text = decodeCharset(bytes, charset, defects).replaceAll("\r\n", "\n");
  const dropsSpace = part.parameters.get("delsp")?.toLowerCase() === "yes";
  const isFlowed = dropsSpace || part.parameters.get("format")?.toLowerCase() === "flowed";
  return { text: isFlowed ? text.replace(SOFT_BREAK, dropsSpace ? "" : " ") : text, charset };
}

function metaCharset(html: string): string {
  return META_CHARSET.exec(html.slice(0, META_SEARCH_BYTES))?.[1]?.toLowerCase() ?? "";
}
