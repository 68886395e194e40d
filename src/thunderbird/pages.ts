import { api } from "./api.ts";
import { openSpaceAt } from "./space.ts";

export const SECTIONS = [
  "home",
  "review",
  "senders",
  "strictness",
  "log",
  "statistics",
  "settings",
  "welcome",
] as const;
export type Section = (typeof SECTIONS)[number];
/** A section, perhaps with one of its parts or a question for the user. */
export type Place = Section | `${Section}${"/" | "?"}${string}`;

/** Shows a place in the dashboard, in the tab that already has it where there is one. */
export async function openDashboard(place: Place): Promise<void> {
  const page = api.runtime.getURL("options.html");
  const open = api.extension.getViews({ type: "tab" }).find((view) => view.location.href.startsWith(page));
  const tab = await (open as { messenger?: typeof api } | undefined)?.messenger?.tabs.getCurrent();
  if (open && tab?.id !== undefined && tab.windowId !== undefined) {
    open.location.hash = place;
    await api.tabs.update(tab.id, { active: true });
    await api.windows.update(tab.windowId, { focused: true });
  } else {
    await openSpaceAt(`${page}#${place}`);
  }
}
