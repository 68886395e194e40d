import type { Mail } from "../../core/mail/mail.ts";

const LIST_TAG = /\[[\w-]+\]/g;
const LIST_FOOTER_LINE =
  /^.*(?:_{20}|mailing list|listinfo|@lists\.|list maintainer|to unsubscribe (?:from this group, )?send|alternative html version|sf\.net email is sponsored|deathtospam).*$/gim;
const REDACTED = /redacted(?:@redacted\.com)?/gi;

/** Removes what mailing lists and collectors added, which tells the source and nothing else. */
export function cleanText({ subject, body }: Mail["fields"]): { subject: string; body: string } {
  const restore = (text: string): string =>
    text.replaceAll("[.]", ".").replaceAll("hxxp", "http").replace(REDACTED, "");
  return {
    subject: restore(subject.replace(LIST_TAG, "")),
    body: restore(body.replace(LIST_FOOTER_LINE, "")),
  };
}
