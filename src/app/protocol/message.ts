/** The tags that Junkwise may put on a message: `tag_<name>` in the locales. */
export const TAGS = ["unsure", "suspicious", "rescued"] as const;
export type Tag = (typeof TAGS)[number];

/** A message as its folder lists it. */
export interface Message {
  /** Dies with every move and restart: never store it. */
  id: number;
  /** Survives moves, but a sender can copy it. `Reading.key` adds the content. */
  headerKey: number;
  headerMessageId: string;
  accountId: string;
  folderId: string;
  subject: string;
  author: string;
  /** To, Cc and Bcc, as written. */
  recipients: string[];
  date: number;
  sizeBytes: number;
  /** Only its headers have been downloaded. */
  isPartial: boolean;
  read: boolean;
  starred: boolean;
  junk: boolean;
  /** Junkwise has taken it out of Junk, perhaps on another computer. Seen only where tags are on. */
  hasRescueTag?: boolean;
}
