// The most characters that each field holds. The journal stores them all for every lesson.
export const SUBJECT_CHARS = 300;
export const BODY_CHARS = 4000;
export const HIDDEN_CHARS = 600;
export const SENDER_CHARS = 400;
export const ROUTE_CHARS = 600;
export const HEADERS_CHARS = 1000;
export const SHAPE_CHARS = 1000;
export const LINKS_CHARS = 800;
export const HTML_CHARS = 800;
export const AGREEMENT_CHARS = 600;
