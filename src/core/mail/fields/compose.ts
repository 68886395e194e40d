import { FIELD_NAMES, type FieldName } from "../mail.ts";
import type { Reading } from "../reading.ts";
import { cut } from "../text/readable.ts";
import { agreementField } from "./agreement.ts";
import { FIELD_BUDGET_CHARS } from "./budgets.ts";
import { htmlField } from "./html.ts";
import { linksField } from "./links.ts";
import { senderField } from "./sender.ts";
import { shapeField } from "./shape.ts";
import { textFields } from "./text.ts";

export function composeFields(reading: Reading): Record<FieldName, string> {
  const { kernel, headers, content } = reading;
  const charset = kernel.put(content.charset);
  // The text goes first: reading it finds the disguises that the shape counts.
  const text = textFields(reading);
  const fields = {
    ...text,
    sender: senderField(reading),
    route: kernel.string(kernel.run.routeLines(headers.pointer)),
    headers: kernel
      .string(kernel.run.headerLines(headers.pointer, charset, FIELD_BUDGET_CHARS.headers))
      .trimEnd(),
    shape: shapeField(reading, text),
    links: linksField(reading),
    html: htmlField(reading),
    agreement: agreementField(reading),
  };
  for (const name of FIELD_NAMES) fields[name] = cut(fields[name], FIELD_BUDGET_CHARS[name]);
  return fields;
}
