import type { App } from "../app.ts";
import { layouts } from "../layout.ts";
import type { AccountView, LessonRow, NoticeKind, Status } from "../protocol.ts";

const MERE_NEWS: NoticeKind[] = ["builtInFilter", "ruleSwitchedOff"];

export async function status(app: App): Promise<Status> {
  const unsureCount = await app.store.reviewCount();
  const { settings, notices, jobs } = app.state.current;
  const learned = app.learner.filter.readiness();
  const isLearning = Math.min(learned.good, learned.junk) < learned.needed || app.jobs.isTeaching();
  const needsAttention = notices.some(({ kind }) => !MERE_NEWS.includes(kind));
  const working = isLearning ? "learning" : "filtering";
  return {
    state: settings.paused ? "paused" : needsAttention ? "attention" : working,
    paused: settings.paused,
    falsePositiveCost: settings.falsePositiveCost,
    learned,
    unsureCount,
    jobs: jobs.map(({ task, ...job }) => ({ ...job, kind: task.kind })),
    notices,
  };
}

export async function accountViews(app: App): Promise<AccountView[]> {
  return (await layouts(app)).map(({ account: { id, name, folders }, settings, junk, watched }) => ({
    ...{ id, name, folders, settings },
    junkFolderId: junk?.id ?? null,
    watchedFolderIds: watched.map((folder) => folder.id),
  }));
}

export async function lessonRows(app: App): Promise<LessonRow[]> {
  const entries = await app.store.lessonsAfter(0);
  return entries.reverse().map(({ key, at, accountId, subject, author, lesson }) => ({
    key,
    at,
    accountId,
    subject,
    author,
    ...lesson,
  }));
}
