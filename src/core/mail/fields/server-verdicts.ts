import { memoized } from "../memoized.ts";

/** Headers in which a filter on the way may have written the answer. */
const VERDICT_HEADER =
  /spam|junk|bogosity|virus|scan|phish|score|verdict|amavis|razor|pyzor|dcc|barracuda|proofpoint|forefront|ironport|cmae|vade|mimecast|^x-(?:microsoft-|ms-exchange-|gmail-labels|gm-labels|folder|label|bulk|yahoofilteredbulk|rbl|ui-|kse-|klms-|tm-as|vr-|me-|crm114|sa-exim)/;

export const isServerVerdict = memoized((headerName) => VERDICT_HEADER.test(headerName));
