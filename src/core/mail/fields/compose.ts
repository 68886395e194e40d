import type { Findings } from "../findings.ts";
import type { Mail } from "../mail.ts";
import { cut } from "../text/cut.ts";
import { agreementField } from "./agreement.ts";
import { BUDGETS } from "./budgets.ts";
import { headersField, senderField } from "./headers.ts";
import { linksField } from "./links.ts";
import { routeField } from "./route.ts";
import { htmlField, shapeField } from "./shape.ts";
import { textFields } from "./text.ts";

export function composeFields(findings: Findings): Mail["fields"] {
  // The text goes first: reading it finds the disguises that the shape counts.
  const text = textFields(findings);
  return {
    subject: cut(text.subject, BUDGETS.subject),
    body: cut(text.body, BUDGETS.body),
    hidden: cut(text.hidden, BUDGETS.hidden),
    sender: cut(senderField(findings), BUDGETS.sender),
    route: cut(routeField(findings.headers), BUDGETS.route),
    headers: cut(headersField(findings), BUDGETS.headers),
    shape: cut(shapeField(findings, text), BUDGETS.shape),
    links: cut(linksField(findings), BUDGETS.links),
    html: cut(htmlField(findings), BUDGETS.html),
    agreement: cut(agreementField(findings, text.subject), BUDGETS.agreement),
  };
}
