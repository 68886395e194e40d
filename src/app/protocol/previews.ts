import type { Explanation, FolderView, Rule } from "./views.ts";

/** What a row in a list shows of a message's content. It is read when the row is drawn, and never stored. */
export interface Glimpse {
  id: string;
  /** Empty where the message is gone or cannot be read. */
  snippet: string;
  /** By today's model. */
  explanation?: Explanation;
}

/** A rule that is not yet made, and how much of what Junkwise knows it would match. */
export interface RulePreview extends Pick<Rule, "field" | "pattern"> {
  goodMail: number;
  junkMail: number;
  /** Contacts, and addresses that the user has written to. */
  people: number;
  /** The free-mail or shared domain that the rule covers, or that its address stands in for. */
  sharedDomain?: string;
}

/** A folder that is about to be taught. */
export interface FolderPreview extends Pick<FolderView, "name" | "role"> {
  /** How many of its messages would be learned. */
  count: number;
  /** Of its newest messages: how many were judged, and how many of those look good and junk. */
  sample: { judged: number; good: number; junk: number };
}
