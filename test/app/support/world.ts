import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { type App, openApp } from "../../../src/app/app.ts";
import { handlersFor } from "../../../src/app/handlers.ts";
import type { Host } from "../../../src/app/ports/host.ts";
import type { MailEvent, Message, Move } from "../../../src/app/ports/mailbox.ts";
import { makeRounds } from "../../../src/app/rounds.ts";
import { takeEvent } from "../../../src/app/watching/events.ts";
import { loadAssets, readMail } from "../../../src/eval/assets.ts";
import { IndexedStore } from "../../../src/store/indexed-store.ts";
import { type Letter, letter } from "../../thunderbird/support/letters.ts";
import { FakeMailbox, folderId } from "./fake-mailbox.ts";

export const BLOCKED = "offers@blocked.test";

const assets = loadAssets();
let letterCount = 0;

/** A letter unlike any other. */
export function plain(headers: Record<string, string> = {}): Letter {
  const number = ++letterCount;
  const words = Array.from({ length: 30 }, (_, index) => `w${(number * 7919 + index ** 2 * number) % 5003}`);
  return letter(
    { From: `writer${number}@town.test`, Subject: `Letter ${number}`, ...headers },
    words.join(" "),
  );
}

export function many<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The app on a fake mailbox, a fake IndexedDB and a clock that the test turns. */
export class World {
  time = new Date(2026, 2, 2, 12).getTime();
  readonly mailbox = new FakeMailbox(() => this.time);
  app!: App;
  private work: Promise<unknown>[] = [];

  /** `prepare` gives the mailbox its past. */
  static async install(prepare?: (mailbox: FakeMailbox) => unknown): Promise<World> {
    globalThis.indexedDB = new IDBFactory();
    const world = new World();
    await prepare?.(world.mailbox);
    await world.restart();
    return world;
  }

  /** Where the model is beside the point: a rule makes mail from BLOCKED junk. */
  static async withBlockRule(prepare?: (mailbox: FakeMailbox) => unknown): Promise<World> {
    const world = await World.install(prepare);
    await world.ask.addRule({ action: "block", field: "address", pattern: BLOCKED });
    return world;
  }

  get ask() {
    return handlersFor(this.app);
  }

  /** Drops all that is in memory. */
  async restart(): Promise<void> {
    const host: Host = {
      now: () => this.time,
      wakeAt: () => {},
      changed: () => {},
      announce: () => {},
      stayAwake: (work) => {
        this.work.push(work);
        return work;
      },
    };
    this.mailbox.events = [];
    this.app = await openApp({ mailbox: this.mailbox, store: await IndexedStore.open(), host }, assets);
    await this.pass(0);
  }

  /** Until no event and no job is left. */
  async rest(): Promise<void> {
    while (this.work.length + this.mailbox.events.length > 0) {
      for (const event of this.mailbox.events.splice(0)) await takeEvent(this.app, event);
      await Promise.all(this.work.splice(0));
    }
  }

  async pass(ms: number): Promise<void> {
    this.time += ms;
    for (const _ of ["the rounds", "those that the end of a job asks for"]) {
      await makeRounds(this.app);
      await this.rest();
    }
  }

  async happen(event: MailEvent): Promise<void> {
    this.time += 1000;
    this.mailbox.events.push(event);
    await this.rest();
  }

  receive(letters: Letter[], path = "Inbox", flags: Partial<Message> = {}): Promise<void> {
    const messages = letters.map((one) => this.mailbox.put(one, folderId(path), flags));
    return this.happen({ type: "arrived", messages });
  }

  click(letters: Letter[], junk: boolean): Promise<void> {
    const messages = letters.map((one) => ({ ...Object.assign(this.mailbox.find(one), { junk }) }));
    return this.happen({ type: "clicked", messages, junk, at: this.time + 1000 });
  }

  move(letters: Letter[], path: string, by: Move["by"] = "user"): Promise<void> {
    const moves = letters.map((one) => ({
      ...this.mailbox.shift(this.mailbox.find(one).id, folderId(path)),
      by,
    }));
    return this.happen({ type: "moved", moves, at: this.time + 1000 });
  }

  placeOf(one: Letter): string {
    return this.mailbox.find(one).folderId.split("://")[1] as string;
  }

  async lessonsOn({ subject }: Letter): Promise<string[]> {
    const rows = (await this.ask.lessons(undefined)).filter((row) => row.subject === subject);
    return rows.map(({ label, evidence }) => `${label} ${evidence}`);
  }

  async rowOf({ subject }: Letter) {
    return (await this.ask.log(undefined)).find((row) => row.subject === subject);
  }

  async noticeKinds(): Promise<string[]> {
    return (await this.ask.status(undefined)).notices.map(({ kind }) => kind);
  }

  async scores(letters: Letter[]): Promise<number[]> {
    const mails = letters.map(({ raw }) => readMail(raw.toString("latin1")));
    return mails.map((mail) => this.app.learner.filter.score(mail).logOdds);
  }

  async rebuild(): Promise<void> {
    await this.app.jobs.start({ kind: "rebuild" });
    await this.rest();
  }
}
