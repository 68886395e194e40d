import { readMail } from "../../../src/eval/assets.ts";

/** Text as the byte string of its UTF-8. */
export const utf8 = (text: string) => Buffer.from(text).toString("latin1");
export const hex = (digits: string) => Buffer.from(digits, "hex").toString("latin1");
export const base64 = (bytes: string) => btoa(bytes).replace(/.{76}/g, "$&\n");

export const entity = (headers: string[], body = "") =>
  `${headers.map((line) => `${line}\n`).join("")}\n${body}\n`;
export const plain = (text: string) => entity(["Content-Type: text/plain; charset=utf-8"], utf8(text));
export const html = (markup: string) => entity(["Content-Type: text/html; charset=utf-8"], utf8(markup));
export const attachment = (type: string, name: string, bytes: string) =>
  entity(
    [
      `Content-Type: ${type}`,
      `Content-Disposition: attachment; filename="${name}"`,
      "Content-Transfer-Encoding: base64",
    ],
    base64(bytes),
  );
export const multipart = (subtype: string, parts: string[], boundary = subtype) =>
  entity(
    [`Content-Type: multipart/${subtype}; boundary="${boundary}"`],
    `${parts.map((part) => `--${boundary}\n${part}`).join("")}--${boundary}--`,
  );

export const fieldsOf = (raw: string) => readMail(raw).fields;
export const bodyOf = (raw: string) => fieldsOf(raw).body;
export const tagsOf = (raw: string, field: "shape" | "agreement" | "html") => fieldsOf(raw)[field].split(" ");
