import type { App } from "./app.ts";
import type { MailEvent } from "./ports/mailbox.ts";
import { despiteStorageFailure } from "./state/storage-failure.ts";
import { takeEvent } from "./watching/events.ts";

/** A click exists nowhere but in its event, so the event is held for over an hour while the disk fails. */
const MAX_ATTEMPTS = 13;

/** Thunderbird reports a click on 4,000 messages as 4,000 events. Neighbours of one kind are joined. */
function joinEvents(events: readonly MailEvent[]): MailEvent[] {
  const joined: MailEvent[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    const isAlike =
      last?.type === event.type && ("junk" in last && last.junk) === ("junk" in event && event.junk);
    if (isAlike && "messages" in last && "messages" in event) last.messages.push(...event.messages);
    else joined.push("messages" in event ? { ...event, messages: [...event.messages] } : event);
  }
  return joined;
}

/** Hands events to the app in the order that they came. */
export class EventQueue {
  private waiting: Promise<MailEvent>[] = [];
  private handing: Promise<void> = Promise.resolve();

  constructor(
    private readonly app: () => Promise<App>,
    /** Is given each piece of work, to see it through and to report its failure. */
    private readonly oversee: (work: Promise<unknown>) => void,
  ) {}

  add(event: Promise<MailEvent>): void {
    this.oversee(event);
    if (this.waiting.push(event) > 1) return;
    const handing = this.handing.then(() => this.handOver());
    this.oversee(handing);
    this.handing = handing.catch(() => {});
  }

  private async handOver(): Promise<void> {
    const app = await this.app().catch((error) => {
      this.waiting = [];
      throw error;
    });
    // Events gather while the app is busy.
    await app.turns.take(async () => {});
    const results = await Promise.allSettled(this.waiting.splice(0));
    const events = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    for (const event of joinEvents(events))
      this.oversee(despiteStorageFailure(app, MAX_ATTEMPTS, () => takeEvent(app, event)));
  }
}
