import { readContent } from "./content.ts";
import type { Defects } from "./defect.ts";
import { MAX_TEXT_BYTES } from "./kernel/limits.ts";
import { ReadingKernel } from "./kernel.ts";
import type { Mail, RawMail } from "./mail.ts";
import { parseMessage } from "./mime/parse-message.ts";
import { findObstacle } from "./obstacle.ts";
import { summarise } from "./summary.ts";

const MAX_KEPT_BYTES = 4 << 20;

/** Reads any bytes as a message, in bounded time and memory. */
export type MailReader = (raw: RawMail) => Mail;

export function mailReader(module: WebAssembly.Module): MailReader {
  let kernel: ReadingKernel | undefined;
  return (raw) => {
    kernel ??= new ReadingKernel(module);
    const mail = readAnything(kernel, raw);
    // Its memory cannot shrink.
    if (kernel.memoryBytes > MAX_KEPT_BYTES) kernel = undefined;
    return mail;
  };
}

function readAnything(kernel: ReadingKernel, raw: RawMail): Mail {
  try {
    return readWith(kernel, raw);
  } catch {
    // An engine has limits of its own, such as the stack of a regular expression.
    return { ...readWith(kernel, "", raw.slice(0, MAX_TEXT_BYTES)), obstacle: "pastLimits" };
  }
}

/** `unread` goes only into the fingerprint. It throws where the engine gives up. */
export function readWith(kernel: ReadingKernel, raw: RawMail, unread = ""): Mail {
  kernel.run.freeAll();
  const defects: Defects = new Set();
  const message = parseMessage(kernel, raw, defects);
  const content = readContent(kernel, message.root, defects);
  if (unread) content.sources.push(unread);
  const mail = summarise(kernel, message, content, defects);
  const shown = (): string => kernel.string(kernel.run.shownText(content.pointer));
  const obstacle = findObstacle(message, defects, mail.fields.body, shown);
  return obstacle ? { ...mail, obstacle } : mail;
}
