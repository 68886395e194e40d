import type { FieldName, Mail } from "../mail/mail.ts";

/** Whether one of the reader's fields of tags holds this one. */
export function hasTag({ fields }: Mail, tag: string, field: FieldName = "agreement"): boolean {
  return ` ${fields[field]} `.includes(` ${tag} `);
}
