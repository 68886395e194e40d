import { hex } from "./messages.ts";

const sized = (tag: string, content: string) =>
  hex(`${tag}82${content.length.toString(16).padStart(4, "0")}`) + content;
const unsized = (tag: string, content: string) => `${hex(`${tag}80`)}${content}\0\0`;

/** RFC 5652's SignedData around a MIME entity, without a signer. */
export function signedData(entity: string, form: "whole" | "streamed"): string {
  const wrap = form === "whole" ? sized : unsized;
  const pieces = entity.match(/.{1,100}/gs).map((piece) => sized("04", piece));
  const octets = form === "whole" ? sized("04", entity) : wrap("24", pieces.join(""));
  const content = wrap("30", hex("06092a864886f70d010701") + wrap("a0", octets));
  const signed = wrap("30", hex("0201013100") + content + hex("3100"));
  return wrap("30", hex("06092a864886f70d010702") + wrap("a0", signed));
}
