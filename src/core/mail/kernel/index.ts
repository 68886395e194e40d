// AssemblyScript: the loops over the characters of headers and HTML. Nothing is freed until the next message.
export { scanHeaders } from "./header-block";
export { headerLines, headerNameTags } from "./header-fields";
export { scanHtml } from "./html/scan";
export { withoutIdentifiers } from "./identifiers";
export { isOnRoute, routeLines } from "./route";
export { sha256 } from "./sha256";
export { allocate, freeAll, fromUtf8 } from "./strings";
