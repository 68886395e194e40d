// AssemblyScript: from headers and decoded text to fields. Nothing is freed until the next message.
export { addHtml, addPlainText, newContent, shownText } from "./content";
export { scanHeaders } from "./header-block";
export { sha256 } from "./sha256";
export { allocate, freeAll, fromUtf8 } from "./strings";
export { summarise } from "./summary";
