import type { Hit } from "../jobs/folder-scan.ts";
import type { Jobs } from "../jobs/jobs.ts";
import type { SecondLook } from "../jobs/second-look.ts";
import type { Parts as LowerParts } from "../learning/parts.ts";
import type { CatchUp } from "../observe/catch-up.ts";
import type { Outbox } from "../outbox/outbox.ts";

export interface Parts extends LowerParts {
  outbox: Outbox;
  catchUp: CatchUp;
  jobs: Jobs;
  secondLook: SecondLook;
  /** The results of folder scans, by job. Message ids die with Thunderbird, so these are not stored. */
  scans: Map<string, Hit[]>;
}

/** A function names the parts that it may touch. */
export type Uses<Name extends keyof Parts> = Pick<Parts, Name>;
