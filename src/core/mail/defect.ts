/** A way in which a message breaks the standards, or passes one of the `LIMITS`. */
export type Defect =
  | "stray_header_line"
  | "doubled_content_type"
  | "malformed_content_type"
  | "missing_boundary"
  | "unclosed_multipart"
  | "unknown_charset"
  | "wrong_charset"
  | "raw_8bit_header"
  | "past_limits";

export type Defects = Set<Defect>;
