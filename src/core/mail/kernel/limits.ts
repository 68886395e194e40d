// How much of a message is looked at. Each is far above what people send; together they bound time and memory.
// The host imports this file too.

/** Over all parts of a message. */
export const MAX_HEADER_LINES = 20_000;
export const MAX_HEADERS_PER_PART = 1_000;
export const MAX_HEADER_VALUE_BYTES = 8_000;
export const MAX_PARTS = 1_000;
export const MAX_PART_DEPTH = 50;
/** Lines that start with two hyphens, each of which may be a boundary. */
export const MAX_BOUNDARY_CANDIDATES = 100_000;
/** Over all text and HTML parts, before transfer decoding. Attachments do not count. */
export const MAX_TEXT_BYTES = 2_000_000;
export const MAX_PLAIN_PART_BYTES = 128_000;
/** Of one HTML part's text. */
export const MAX_HTML_TEXT_CHARS = 256_000;
/** Over all HTML parts. */
export const MAX_HTML_TAGS = 20_000;
export const MAX_HTML_DEPTH = 512;
export const MAX_LINKS = 200;
export const MAX_IMAGES = 16;
export const MAX_LINK_DOMAINS = 30;
export const MAX_REFERENCES = 20;
export const MAX_AUTHENTICATION_HEADERS = 10;
