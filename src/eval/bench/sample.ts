import { createHash } from "node:crypto";
import type { Label } from "../../core/lesson.ts";
import type { RawMail } from "../../core/mail/mail.ts";
import { type IndexEntry, readRaw } from "../corpus-index.ts";
import { spamAssassinEntries } from "../spamassassin.ts";

export interface BenchMail {
  label: Label;
  raw: RawMail;
}

const HTML_HEAVY = { minBytes: 32_000, maxBytes: 60_000, minTags: 300 };

/**
 * `count` messages spread evenly over the entries. Where there are too few, they come round again under
 * another Message-ID and with new spellings of their long words, so that the vocabulary goes on growing.
 */
export function* sampleOf(entries: readonly IndexEntry[], count: number): Generator<BenchMail> {
  const stride = Math.max(1, entries.length / count);
  for (let index = 0; index < count; index++) {
    const position = Math.floor(index * stride);
    const entry = entries[position % entries.length];
    if (!entry) return;
    const raw = readRaw(entry).replace(/^From [^\n]*\n/, "");
    const lap = Math.floor(position / entries.length);
    yield { label: entry.label, raw: lap === 0 ? raw : varied(raw, lap) };
  }
}

/** The real HTML mail of about 40 kB in SpamAssassin. */
export function htmlHeavyEntries(): IndexEntry[] {
  const { minBytes, maxBytes, minTags } = HTML_HEAVY;
  return spamAssassinEntries().filter((entry) => {
    const raw = readRaw(entry);
    const fits = raw.length >= minBytes && raw.length <= maxBytes;
    return fits && /^content-type: text\/html/im.test(raw) && raw.split("<").length > minTags;
  });
}

/** Another message like this one, and a different one for each lap. */
export function varied(raw: RawMail, lap: number): RawMail {
  const bodyStart = Math.max(0, raw.search(/\n\r?\n/));
  const headers = raw.slice(0, bodyStart).replace(/^message-id:.*\r?\n/gim, "");
  const id = `Message-ID: <${lap}.${createHash("md5").update(raw).digest("hex")}@bench.invalid>\n`;
  return id + headers + raw.slice(bodyStart).replace(/ [a-z]{8,}(?= )/g, `$&${lap.toString(36)}`);
}
