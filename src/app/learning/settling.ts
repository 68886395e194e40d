import { type Aftermath, settledLesson } from "../../core/decision/settling.ts";
import { supersedes } from "../../core/lesson.ts";
import type { App } from "../app.ts";
import { holdsKeptMail, layouts, roleOf } from "../layout.ts";
import type { Message } from "../ports/mailbox.ts";
import { RecordBook } from "../state/record-book.ts";
import { DAY_MS } from "../time.ts";
import { type Assignment, learnMessages } from "./lessons.ts";

const WAIT_MS = { ordinary: 3 * DAY_MS, junk: 7 * DAY_MS };

/** Rounded up to a whole day, so that one search of a folder serves a day's mail. */
export function settlingTime(since: number, place: keyof typeof WAIT_MS): number {
  return Math.ceil((since + WAIT_MS[place]) / DAY_MS) * DAY_MS;
}

/** Learns what has become of these messages, where that says anything. Returns those that have settled. */
export async function settle(
  app: App,
  messages: readonly Message[],
  answered = false,
): Promise<Set<Message>> {
  const settled = new Set<Message>();
  if (messages.length === 0) return settled;
  const [book, all] = await Promise.all([RecordBook.open(app, messages), layouts(app)]);
  const now = app.host.now();
  const assignments: Assignment[] = [];
  for (const message of messages) {
    const layout = all.find(({ account }) => account.id === message.accountId);
    if (!layout?.settings.enabled) continue;
    const role = roleOf(layout, message.folderId);
    const [record] = book.placedLike(message);
    const movedAt = role === "junk" && record?.outcome === "moved" ? record.actedAt : undefined;
    if (record?.userLabel || (movedAt === undefined && !holdsKeptMail(role))) continue;
    const aftermath: Aftermath = {
      ...{ answered, read: message.read, starred: message.starred, flaggedJunk: message.junk },
      decision: record,
      place: role === "junk" || role === "archive" ? role : "ordinary",
      waited:
        now >= (movedAt === undefined ? (record?.at ?? now) + WAIT_MS.ordinary : movedAt + WAIT_MS.junk),
      junkReviewed: app.state.current.junkReviewedAt > (movedAt ?? now),
    };
    const lesson = settledLesson(aftermath);
    if (!lesson) continue;
    const isKnown = book.entriesFor(message).some((entry) => !supersedes(lesson, entry.lesson));
    if (!isKnown) assignments.push({ message, lesson });
    settled.add(message);
  }
  await learnMessages(app, assignments);
  return settled;
}
