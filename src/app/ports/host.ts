import type { Notice, Summary } from "../protocol.ts";

/** What the app needs from the page that it runs in. */
export interface Host {
  now(): number;
  /** Has the rounds made no later than this, even if the page is suspended meanwhile. */
  wakeAt(time: number): void;
  sleep(ms: number): Promise<void>;
  /** Keeps the page from being suspended until the work ends, and reports its failure. */
  oversee(work: Promise<unknown>): void;
  /** Something that a page or button shows may have changed. */
  changed(): void;
  announce(notice: Notice): void;
  summarize(summary: Summary): void;
}
