import { Reading } from "../reading";
import { Builder } from "../strings";
import { cut } from "../text/cut";
import { agreementField } from "./agreement";
import {
  AGREEMENT_CHARS,
  HEADERS_CHARS,
  HIDDEN_CHARS,
  HTML_CHARS,
  LINKS_CHARS,
  ROUTE_CHARS,
  SENDER_CHARS,
  SHAPE_CHARS,
} from "./budgets";
import { headersField } from "./headers";
import { htmlField } from "./html";
import { linksField } from "./links";
import { routeField } from "./route";
import { senderField } from "./sender";
import { shapeField } from "./shape";
import { textFields } from "./text";

/** In the order of FIELD_NAMES in ../../mail.ts. */
export function addFields(items: Builder, reading: Reading, defectTags: string, partTags: string): void {
  // The text goes first: reading it finds the disguises that the shape counts.
  const text = textFields(reading);
  items.addItem(text.subject).addItem(text.body).addItem(cut(text.hidden, HIDDEN_CHARS));
  items.addItem(cut(senderField(reading), SENDER_CHARS));
  items.addItem(cut(routeField(reading.headers), ROUTE_CHARS));
  items.addItem(cut(headersField(reading), HEADERS_CHARS));
  items.addItem(cut(shapeField(reading, text, defectTags, partTags), SHAPE_CHARS));
  items.addItem(cut(linksField(reading), LINKS_CHARS));
  items.addItem(cut(htmlField(reading), HTML_CHARS));
  items.addItem(cut(agreementField(reading), AGREEMENT_CHARS));
}
