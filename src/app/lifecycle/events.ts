import type { Label } from "../../core/lesson.ts";
import type { Role } from "../mail/folders.ts";
import type { Message } from "../ports/mailbox.ts";
import type { ProblemCode } from "../protocol.ts";
import type { Effect, Judgement, MessageRecord, Task } from "../stored/record.ts";

export interface Click {
  type: "clicked";
  label: Label;
  batchId: string;
  /** Where it was and how it was flagged before the click. */
  before: { folderId: string; junk: boolean };
  /** Where the click has left it. */
  folderId: string;
  /** Where Junkwise is to put it. Absent where Thunderbird sees to the flag and the move. */
  to?: Extract<Task, { kind: "place" }>["to"];
  wasRead: boolean;
}

/** How it lies in its folder now, which may show what the user thinks of it. */
export interface Sight {
  type: "seen";
  message: Pick<Message, "folderId" | "read" | "starred" | "junk">;
  role: Role | undefined;
  answered: boolean;
  junkReviewedAt: number;
}

/** All that can happen to a message. */
export type LifeEvent =
  | { type: "read"; key: string }
  /** It is new, and there is no model yet. */
  | { type: "postponed"; isMovedIn: boolean }
  | { type: "judged"; judgement: Judgement; isMovedIn: boolean; isTouched: boolean; catchAt: number }
  /** The user has answered a surge, or has given the account a Junk folder. */
  | { type: "released"; catches: boolean }
  | { type: "catchOrdered"; judgement: Judgement; origin: MessageRecord["origin"] }
  | Click
  | { type: "clickUndone"; batchId: string }
  | { type: "moveUndone" }
  | Sight
  | { type: "machineFlagged" }
  /** By someone else, and with no lesson in it. */
  | { type: "moved"; folderId: string }
  | { type: "movedByUs"; folderId: string; isJunk: boolean }
  /** `isLesson`: all signs are that a person put it there. */
  | { type: "foundInJunk"; folderId: string; isLesson: boolean }
  /** It was in Junk, and has turned up in a folder that keeps mail. */
  | { type: "returned"; folderId: string }
  /** It is back from Junk for certain, and perhaps by another program's undo. */
  | { type: "takenBack"; folderId: string }
  | { type: "vanished"; folderId: string }
  | { type: "folderRenamed"; exchange(folderId: string): string }
  // The results of effects.
  | { type: "caught"; how: "moved" | "marked" | "noJunkFolder"; folderId: string; batchId?: string }
  | { type: "spared"; cause?: "alreadyRead" | "held" }
  | { type: "moveConfirmed" }
  | { type: "bounced"; folderId: string }
  | { type: "done"; effect: Effect; folderId?: string }
  | { type: "failed"; effect: Effect; problem: ProblemCode };
