import type { App } from "../app.ts";
import type { Notice, NoticeKind } from "../protocol.ts";

/** Tells the user, unless the same notice still stands. */
export async function raiseNotice(app: App, kind: NoticeKind, detail = ""): Promise<void> {
  const { notices } = app.state.current;
  if (notices.some((notice) => notice.kind === kind && notice.detail === detail)) return;
  const notice = { id: crypto.randomUUID(), kind, detail, at: app.host.now() };
  app.host.announce(notice);
  await app.state.set({ notices: [...notices, notice] });
}

export async function clearNotices(app: App, isOver: (notice: Notice) => boolean): Promise<void> {
  const { notices } = app.state.current;
  if (notices.some(isOver)) await app.state.set({ notices: notices.filter((notice) => !isOver(notice)) });
}
