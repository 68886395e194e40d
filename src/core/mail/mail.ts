export const FIELD_NAMES = [
  "subject",
  "body",
  "hidden",
  "sender",
  "route",
  "headers",
  "shape",
  "links",
  "html",
  "agreement",
] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

/** A message's bytes, one per character: the fastest form that Thunderbird hands out. */
export type RawMail = string;

export interface Sender {
  /** Lower case; empty when the message names none. */
  address: string;
  name: string;
  /** The registrable domain of the address. */
  domain: string;
}

/** One Authentication-Results header. `pass` needs a domain aligned with From. */
export interface Authentication {
  server: string;
  result: "pass" | "fail" | "unknown";
}

/**
 * What is read from a message: bounded, plain JSON data. The journal stores it, so a later model can be
 * rebuilt after the message itself is gone.
 */
export interface Mail {
  fields: Record<FieldName, string>;
  /** The same for one delivery of a message in any folder, and different for different content. */
  fingerprint: string;
  from: Sender;
  /** Message-IDs from In-Reply-To and References, without angle brackets, nearest first. */
  references: string[];
  /** Registrable domains, each once. */
  linkDomains: string[];
  /** Topmost header first. */
  authentication: Authentication[];
  /** Why the message cannot be judged. It then scores 0 and stays where it is. */
  obstacle?: "empty" | "encrypted" | "pastLimits";
}
