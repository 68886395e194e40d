import type { MailEvent } from "../ports/mailbox.ts";
import type { Observer } from "./observer.ts";

/** Hands events over in the order that they came, although each takes its own time to be worked out. */
export class EventQueue {
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    /** Opens the app if it is not open. */
    private readonly observer: () => Promise<Observer>,
    private readonly oversee: (work: Promise<unknown>) => void,
  ) {}

  add(event: Promise<MailEvent>): void {
    // Its failure is reported when its turn comes.
    event.catch(() => {});
    const handed = this.last.then(async () => (await this.observer()).take(await event));
    this.oversee(handed);
    this.last = handed.catch(() => {});
  }

  /** Resolves when the events so far are in their lanes, so that a request cannot overtake an earlier click. */
  async drained(): Promise<void> {
    await this.last;
  }
}
