/** A way in which a message breaks the standards, or passes one of the limits. */
export type Defect =
  | "stray_header_line"
  | "doubled_content_type"
  | "malformed_content_type"
  | "missing_boundary"
  | "unclosed_multipart"
  | "unknown_charset"
  | "wrong_charset"
  | "past_limits";

export type Defects = Set<Defect>;
