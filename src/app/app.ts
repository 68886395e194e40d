import type { FilterAssets } from "../core/filter.ts";
import type { Platform } from "../core/mail/platform.ts";
import { type MailReader, mailReader } from "../core/mail/read-mail.ts";
import { Jobs } from "./jobs/jobs.ts";
import { Learner } from "./learning/learner.ts";
import type { Host } from "./ports/host.ts";
import type { Mailbox } from "./ports/mailbox.ts";
import type { Store } from "./ports/store.ts";
import { State } from "./state/values.ts";
import { Turns } from "./turns.ts";
import { Mirrors } from "./watching/mirror.ts";

export interface Ports {
  mailbox: Mailbox;
  store: Store;
  host: Host;
}

export interface Assets extends FilterAssets {
  platform: Platform;
}

export interface App extends Ports {
  readMail: MailReader;
  state: State;
  learner: Learner;
  mirrors: Mirrors;
  jobs: Jobs;
  /** Whatever changes mail, the journal or the decisions runs in a turn. */
  turns: Turns;
  /** Catch-up scans, which list folders between turns. */
  rounds: Turns;
}

export async function openApp(ports: Ports, assets: Assets): Promise<App> {
  const { store, host } = ports;
  const state = new State(store, host);
  const learner = new Learner(store, assets);
  await Promise.all([state.load(), learner.load()]);
  const jobs = new Jobs(() => app);
  const app: App = {
    ...ports,
    readMail: mailReader(assets.platform),
    state,
    learner,
    jobs,
    mirrors: new Mirrors(store, host),
    turns: new Turns(),
    rounds: new Turns(),
  };
  await jobs.resume();
  return app;
}
