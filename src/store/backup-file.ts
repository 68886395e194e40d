import * as v from "valibot";
import type { AccountTag } from "../app/ports/store.ts";
import { ProblemError } from "../app/protocol.ts";
import { type DecisionRecord, DecisionRecordSchema } from "../app/state/decision-record.ts";
import { type JournalEntry, JournalEntrySchema } from "../app/state/journal-entry.ts";
import { repairValues, type Values } from "../app/state/values.ts";

const FORMAT = "junkwise-backup";
const VERSION = 1;
/** Over twice the size of a full journal with a full log. */
export const MAX_BACKUP_BYTES = 256 * 1024 * 1024;
const OPENING_BYTES = 256;

export interface Backup {
  accounts: AccountTag[];
  values: Values;
  lessons: { entry: JournalEntry; packedMail: Uint8Array }[];
  decisions: DecisionRecord[];
}

const ContentSchema = v.object({
  accounts: v.array(v.object({ id: v.string(), name: v.string(), address: v.string() })),
  values: v.record(v.string(), v.unknown()),
  lessons: v.array(v.object({ entry: JournalEntrySchema, mail: v.string() })),
  decisions: v.array(DecisionRecordSchema),
});

const EnvelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

function toBase64(bytes: Uint8Array): string {
  return btoa(Reflect.apply(String.fromCharCode, undefined, bytes));
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

async function checksumOf(json: string): Promise<string> {
  return toBase64(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(json))));
}

export async function writeBackup({ lessons, ...rest }: Backup): Promise<Blob> {
  const content = JSON.stringify({
    ...rest,
    lessons: lessons.map(({ entry, packedMail }) => ({ entry, mail: toBase64(packedMail) })),
  });
  const opening = `{"format":"${FORMAT}","version":${VERSION},"sha256":"${await checksumOf(content)}","content":`;
  return new Blob([opening, content, "}\n"], { type: "application/json" });
}

/** A cut file is one that would be complete with more text, so it has more brackets open than closed. */
function isCutShort(text: string): boolean {
  const structure = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/gs, "");
  return structure.split("{").length > structure.split("}").length || structure.includes('"');
}

async function parse(file: Blob): Promise<{ sha256?: unknown; content?: unknown }> {
  if (file.size > MAX_BACKUP_BYTES)
    throw new ProblemError("backupTooLarge", `${Math.ceil(file.size / 2 ** 20)} MB`);
  const text = await file.text();
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    if (!text.slice(0, OPENING_BYTES).includes(FORMAT)) throw new ProblemError("notABackup");
    throw new ProblemError(isCutShort(text) ? "backupTruncated" : "backupDamaged");
  }
  if (!v.is(EnvelopeSchema, parsed)) throw new ProblemError("notABackup");
  if (parsed.version > VERSION) throw new ProblemError("backupNewer", String(parsed.version));
  return parsed as object;
}

/** The checksum is over the content as compact JSON, so a file that an editor has only re-indented still opens. */
export async function readBackup(file: Blob): Promise<Backup> {
  const { sha256, content } = await parse(file);
  if (sha256 !== (await checksumOf(JSON.stringify(content) ?? ""))) throw new ProblemError("backupDamaged");
  const result = v.safeParse(ContentSchema, content, { abortEarly: true });
  if (!result.success) throw new ProblemError("backupDamaged", v.getDotPath(result.issues[0]) ?? "");
  const { lessons, values, ...rest } = result.output;
  return {
    ...rest,
    values: repairValues(values),
    lessons: lessons.map(({ entry, mail }) => ({ entry, packedMail: fromBase64(mail) })),
  };
}
