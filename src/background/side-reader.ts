import type { Mail, RawMail } from "../core/mail/mail.ts";
import { readMail } from "../core/mail/read-mail.ts";

/** Enough to keep the worker busy while the page reads a message. */
const MAX_WAITING = 4;

/** Shares the reading of mail with a worker. The page reads what the worker has no time for, and all if it fails. */
export class SideReader {
  private worker: Worker | undefined;
  private hasFailed = false;
  private lastId = 0;
  private readonly waiting = new Map<number, (mail: Mail | undefined) => void>();

  async read(raw: RawMail): Promise<Mail> {
    if (this.hasFailed || this.waiting.size >= MAX_WAITING) return readMail(raw);
    this.worker ??= this.start();
    const id = ++this.lastId;
    const answer = new Promise<Mail | undefined>((resolve) => this.waiting.set(id, resolve));
    this.worker.postMessage([id, raw]);
    return (await answer) ?? readMail(raw);
  }

  private start(): Worker {
    const worker = new Worker("reading-worker.js");
    worker.onmessage = ({ data: [id, mail] }: MessageEvent<[number, Mail]>): void => {
      this.waiting.get(id)?.(mail);
      this.waiting.delete(id);
    };
    worker.onerror = (): void => this.giveUp();
    worker.onmessageerror = (): void => this.giveUp();
    return worker;
  }

  private giveUp(): void {
    this.hasFailed = true;
    this.worker?.terminate();
    for (const resolve of this.waiting.values()) resolve(undefined);
    this.waiting.clear();
  }
}
