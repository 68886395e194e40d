import { composeFields } from "./fields/compose.ts";
import { fingerprint } from "./fingerprint.ts";
import { ReadingKernel } from "./kernel.ts";
import { LIMITS } from "./limits.ts";
import type { Mail, RawMail } from "./mail.ts";
import type { HeaderBlock } from "./mime/headers.ts";
import { findObstacle } from "./obstacle.ts";
import { type Reading, takeReading } from "./reading.ts";

const MESSAGE_ID = /(?<=<)[^<>\s]{1,250}(?=>)/g;
const CLONED_ABOVE_BYTES = 100_000;
const MAX_KEPT_BYTES = 4 << 20;

/** Reads any bytes as a message, in bounded time and memory. */
export type MailReader = (raw: RawMail) => Mail;

export function mailReader(module: WebAssembly.Module): MailReader {
  let kernel: ReadingKernel | undefined;
  return (raw) => {
    kernel ??= new ReadingKernel(module);
    const mail = summariseAny(kernel, raw);
    // Its memory cannot shrink.
    if (kernel.memoryBytes > MAX_KEPT_BYTES) kernel = undefined;
    // A slice keeps the whole string that it was cut from alive; a clone lets a 50 MB message go.
    return raw.length > CLONED_ABOVE_BYTES ? structuredClone(mail) : mail;
  };
}

function summariseAny(kernel: ReadingKernel, raw: RawMail): Mail {
  try {
    return summarise(takeReading(kernel, raw));
  } catch {
    // An engine has limits of its own, such as the stack of a regular expression.
    const blank = takeReading(kernel, "");
    blank.content.sources.push(raw.slice(0, LIMITS.textBytes));
    return { ...summarise(blank), obstacle: "pastLimits" };
  }
}

function summarise(reading: Reading): Mail {
  const fields = composeFields(reading);
  const obstacle = findObstacle(reading, fields.body);
  const webLinks = reading.links.filter((link) => link.scheme !== "mailto");
  return {
    fields,
    fingerprint: fingerprint(reading),
    from: reading.from,
    references: readReferences(reading.headers),
    linkDomains: [...new Set(webLinks.map((link) => link.domain))].slice(0, LIMITS.linkDomains),
    authentication: reading.authentication.map(({ server, result }) => ({ server, result })),
    ...(obstacle && { obstacle }),
  };
}

function readReferences(headers: HeaderBlock): string[] {
  const parents = headers.first("in-reply-to").match(MESSAGE_ID) ?? [];
  const ancestors = headers.first("references").match(MESSAGE_ID) ?? [];
  return [...new Set([...parents, ...ancestors.toReversed()])].slice(0, LIMITS.references);
}
