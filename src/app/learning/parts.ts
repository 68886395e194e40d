import type { Lanes } from "../lanes.ts";
import type { Ledger } from "../lifecycle/ledger.ts";
import type { Folders } from "../mail/folders.ts";
import type { Mirrors } from "../mail/mirror.ts";
import type { Reader } from "../mail/reader.ts";
import type { Host } from "../ports/host.ts";
import type { Mailbox } from "../ports/mailbox.ts";
import type { Store } from "../ports/store.ts";
import type { State } from "../state/state.ts";
import type { Learner } from "./learner.ts";

/** The long-lived parts from this folder down. */
export interface Parts {
  mailbox: Mailbox;
  store: Store;
  host: Host;
  state: State;
  folders: Folders;
  mirrors: Mirrors;
  reader: Reader;
  ledger: Ledger;
  learner: Learner;
  /** One for each folder, so that what happens in it is recorded in order and holds up no other. */
  folderLanes: Lanes;
}

/** A function names the parts that it may touch. */
export type Uses<Name extends keyof Parts> = Pick<Parts, Name>;
