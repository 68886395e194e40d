import type { Content } from "./content.ts";
import type { Defects } from "./defect.ts";
import type { ReadingKernel } from "./kernel.ts";
import { type Authentication, FIELD_NAMES, type Mail } from "./mail.ts";
import type { Message } from "./mime/parse-message.ts";
import { partTags } from "./mime/part-tags.ts";

/** Date, the top Received, Message-ID, From and Subject. */
const IDENTIFYING_HEADERS = 5;
const FINGERPRINT_DIGITS = 18;

/** Has the kernel compose the fields, and takes apart the list that kernel/summary.ts answers with. */
export function summarise(kernel: ReadingKernel, message: Message, content: Content, defects: Defects): Mail {
  const defectTags = defects.size > 0 ? `defect_${[...defects].join(" defect_")}` : "";
  const items = kernel.list(
    kernel.run.summarise(
      message.headers.pointer,
      content.pointer,
      kernel.put(content.charset),
      kernel.put(defectTags),
      kernel.put(partTags(message.parts)),
    ),
  );
  let at = 0;
  const next = (): string => items[at++] ?? "";
  const several = (count: number): string[] => {
    at += count;
    return items.slice(at - count, at);
  };
  const fields = {} as Mail["fields"];
  for (const name of FIELD_NAMES) fields[name] = next();
  const from = { address: next(), name: next(), domain: next() };
  const fingerprint = fingerprintOf(kernel, several(IDENTIFYING_HEADERS), content.sources);
  const references = several(Number(next()));
  const linkDomains = several(Number(next()));
  const authentication: Authentication[] = [];
  while (at < items.length)
    authentication.push({ server: next(), result: next() as Authentication["result"] });
  return { fields, fingerprint, from, references, linkDomains, authentication };
}

/** A cryptographic hash, so that no sender can craft a message that inherits another's rescue. */
function fingerprintOf(kernel: ReadingKernel, headers: string[], sources: string[]): string {
  let text = headers.join("\0");
  for (const source of sources) text += `\0${source.trimEnd()}`;
  return kernel.sha256(text).slice(0, FINGERPRINT_DIGITS);
}
