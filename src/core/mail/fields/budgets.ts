import type { FieldName } from "../mail.ts";

/** The most characters that each field holds. The journal stores them all for every lesson. */
export const BUDGETS: Record<FieldName, number> = {
  subject: 300,
  body: 4000,
  hidden: 600,
  sender: 400,
  route: 600,
  headers: 1000,
  shape: 1000,
  links: 800,
  html: 800,
  agreement: 600,
};
