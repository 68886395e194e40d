import type { Notice } from "../protocol.ts";

/** What the app needs from the page that it runs in. */
export interface Host {
  now(): number;
  /** Has the rounds made no later than this, even if the page is suspended meanwhile. */
  wakeAt(time: number): void;
  /** Keeps the page from being suspended until the work ends. */
  stayAwake<T>(work: Promise<T>): Promise<T>;
  /** Something that a page or button shows may have changed. */
  changed(): void;
  announce(notice: Notice): void;
}
