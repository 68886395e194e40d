import { FIELD_NAMES, type FieldName } from "../mail.ts";
import type { Reading } from "../reading.ts";
import { cut } from "../text/readable.ts";
import { agreementField } from "./agreement.ts";
import { FIELD_BUDGET_CHARS } from "./budgets.ts";
import { headersField } from "./headers.ts";
import { htmlField } from "./html.ts";
import { linksField } from "./links.ts";
import { routeField } from "./route.ts";
import { senderField } from "./sender.ts";
import { shapeField } from "./shape.ts";
import { textFields } from "./text.ts";

export function composeFields(reading: Reading): Record<FieldName, string> {
  // The text goes first: reading it finds the disguises that the shape counts.
  const text = textFields(reading);
  const fields = {
    ...text,
    sender: senderField(reading),
    route: routeField(reading),
    headers: headersField(reading),
    shape: shapeField(reading, text),
    links: linksField(reading),
    html: htmlField(reading),
    agreement: agreementField(reading),
  };
  for (const name of FIELD_NAMES) fields[name] = cut(fields[name], FIELD_BUDGET_CHARS[name]);
  return fields;
}
