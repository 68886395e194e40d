import { topmostAuthentication } from "../decision/identity.ts";
import type { Mail } from "../mail/mail.ts";
import { isFreeMail, isListed } from "./domains.ts";
import type { SenderProfile } from "./profile.ts";
import type { SenderTables } from "./tables.ts";
import { hasTag } from "./tags.ts";

/** A signature may have a logo, but a designed page has many pictures. */
const MANY_PICTURES = /\bremote_images_(?![012]\b)/;
/** Mail to a hidden list of people, or whose answers would go elsewhere. */
const BULK_TAGS = [
  "to_0",
  "to_is_from",
  "not_addressed",
  "offers_unsubscribe",
  "reply_to_other",
  "thread_claimed",
];
const TRICK_TAGS = ["from_missing", "link_text_claims_other", "link_numeric_host", "link_user_info"];

/**
 * Whether a message has the form of one that a person wrote to the reader, such as an enquiry or a first quote:
 * no page design, nothing hidden, no trick, and no link to a third party that nobody knows.
 */
export function isWrittenInPerson(mail: Mail, sender: SenderProfile, tables: SenderTables): boolean {
  const { from, fields, linkDomains } = mail;
  const isDoubted =
    sender.borrowedBrand || sender.lookAlike || sender.sharedHost || topmostAuthentication(mail) === "fail";
  if (!from.domain || isDoubted || fields.hidden !== "" || MANY_PICTURES.test(fields.html)) return false;
  if (TRICK_TAGS.some((tag) => hasTag(mail, tag))) return false;
  // A discussion list adds its own links and headers to what a person wrote.
  if (hasTag(mail, "h_list_post", "shape") || hasTag(mail, "thread_reply")) return true;
  if (sender.anonymousLink || BULK_TAGS.some((tag) => hasTag(mail, tag))) return false;
  return linkDomains.every(
    (domain) => domain === from.domain || isListed(tables, domain) || isFreeMail(tables, domain),
  );
}
