import { setTimeout } from "node:timers/promises";
import type { Answer, Reply, Requests, RequestType } from "../../app/protocol.ts";
import { Addon } from "../driver/addon.ts";
import type { FolderRef } from "../driver/gecko.ts";
import { jitPrefs } from "../driver/profile.ts";
import { Thunderbird } from "../driver/thunderbird.ts";

const POLL_MS = 250;

/** A Thunderbird whose add-on is timed from the inside. */
export class Rig {
  readonly addon: Addon;

  private constructor(readonly thunderbird: Thunderbird) {
    this.addon = new Addon(thunderbird);
  }

  /** Runs `measure` on a fresh profile, which is removed afterwards. */
  static async use<T>(jit: boolean, measure: (rig: Rig) => Promise<T>): Promise<T> {
    const thunderbird = await Thunderbird.launch({ prefs: jitPrefs(jit) });
    try {
      return await measure(new Rig(thunderbird));
    } finally {
      await thunderbird.close();
    }
  }

  /** Returns when the add-on has looked through the folders that are there, and has nothing left to do. */
  async install(): Promise<void> {
    await this.addon.install();
    await this.addon.request("catchUp");
    await this.idle();
    // Its welcome page would ask the background for news after every lesson.
    await this.thunderbird.chrome(({ window }) =>
      window.document.getElementById("tabmail").closeOtherTabs(0),
    );
  }

  /** Times a request from a page of the add-on, so that the way there from Node does not count. */
  async time<T extends RequestType>(
    type: T,
    ...[payload]: Parameters<Requests[T]>
  ): Promise<{ elapsedMs: number; answer: Answer<T> }> {
    const send = async (request: object): Promise<{ elapsedMs: number; reply: Reply<T> }> => {
      const startMs = performance.now();
      const reply = await messenger.runtime.sendMessage(request);
      return { elapsedMs: performance.now() - startMs, reply };
    };
    const { elapsedMs, reply } = await this.addon.evaluate(send, { type, payload });
    if (!reply.ok) throw new Error(`${type} failed: ${JSON.stringify(reply.problem)}`);
    return { elapsedMs, answer: reply.value };
  }

  /** Waits for the add-on's jobs to end, and returns how long each request for its status took meanwhile. */
  async idle(): Promise<number[]> {
    const waitsMs: number[] = [];
    for (;;) {
      const { elapsedMs, answer } = await this.time("status");
      waitsMs.push(elapsedMs);
      const failed = answer.jobs.find(({ state }) => state === "failed");
      if (failed) throw new Error(`A job failed: ${JSON.stringify(failed)}`);
      if (answer.jobs.every(({ state }) => state !== "running")) return waitsMs;
      await setTimeout(POLL_MS);
    }
  }

  folderId({ account, path }: FolderRef): Promise<string> {
    const find = async (accountId: string, name: string): Promise<string> =>
      (await messenger.folders.query({ accountId, name }))[0]?.id ?? "";
    return this.addon.evaluate(find, account, path);
  }

  async messageIds(folder: FolderRef): Promise<number[]> {
    const list = async (folderId: string): Promise<number[]> => {
      let page = await messenger.messages.list(folderId);
      const messages = [...page.messages];
      while (page.id) {
        page = await messenger.messages.continueList(page.id);
        messages.push(...page.messages);
      }
      return messages.map(({ id }) => id);
    };
    return this.addon.evaluate(list, await this.folderId(folder));
  }
}
