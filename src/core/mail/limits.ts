/** How much of a message is looked at. Each is far above what people send; together they bound time and memory. */
export const LIMITS = {
  /** Over all parts of a message. */
  headerLines: 20_000,
  headersPerPart: 1_000,
  headerValueBytes: 8_000,
  parts: 1_000,
  partDepth: 50,
  /** Lines that start with two hyphens, each of which may be a boundary. */
  boundaryCandidates: 100_000,
  /** Over all text and HTML parts, before transfer decoding. Attachments do not count. */
  textBytes: 2_000_000,
  plainPartBytes: 128_000,
  /** Characters of one HTML part's text. */
  htmlTextChars: 256_000,
  /** Over all HTML parts. */
  htmlTags: 20_000,
  htmlDepth: 512,
  links: 200,
  images: 16,
  linkDomains: 30,
  references: 20,
  authenticationHeaders: 10,
} as const;
