import { type AuthenticationReport, readAuthentication } from "./authentication.ts";
import { type Content, readContent } from "./content.ts";
import type { Defects } from "./defect.ts";
import type { ReadingKernel } from "./kernel.ts";
import { LIMITS } from "./limits.ts";
import { type Link, readImageLinks, readLinks } from "./links.ts";
import type { RawMail, Sender } from "./mail.ts";
import type { HeaderBlock } from "./mime/headers.ts";
import { parseMessage } from "./mime/parse-message.ts";
import type { Part } from "./mime/part.ts";
import { readSender } from "./sender.ts";
import { type Disguises, noDisguises } from "./text/readable.ts";

/** Everything that was found in a message, from which the fields are composed. */
export interface Reading {
  kernel: ReadingKernel;
  headers: HeaderBlock;
  parts: Part[];
  content: Content;
  from: Sender;
  replyTo: Sender;
  links: Link[];
  images: Link[];
  authentication: AuthenticationReport[];
  defects: Defects;
  disguises: Disguises;
}

/** It ends the kernel's previous reading. */
export function takeReading(kernel: ReadingKernel, raw: RawMail): Reading {
  kernel.run.freeAll();
  const defects: Defects = new Set();
  const disguises = noDisguises();
  const { headers, root, parts } = parseMessage(kernel, raw, defects);
  const content = readContent(kernel, root, defects);
  const fromHeader = headers.first("from");
  if (/[\x80-\xff]/.test(fromHeader + headers.first("subject"))) defects.add("raw_8bit_header");
  const from = readSender(fromHeader, content.charset, disguises);
  return {
    kernel,
    headers,
    parts,
    content,
    from,
    replyTo: readSender(headers.first("reply-to"), content.charset, noDisguises()),
    links: readLinks(content),
    images: readImageLinks(content),
    authentication: headers
      .all("authentication-results")
      .slice(0, LIMITS.authenticationHeaders)
      .map((header) => readAuthentication(header, from.domain)),
    defects,
    disguises,
  };
}
