import { api } from "./api.ts";

export type Section = "welcome" | "review" | "log" | "strictness" | "statistics" | "settings";

/** Shows a section of the dashboard, in the tab that already has it where there is one. */
export async function openDashboard(section: Section): Promise<void> {
  const page = api.runtime.getURL("options.html");
  const open = api.extension.getViews({ type: "tab" }).find((view) => view.location.href.startsWith(page));
  const tab = await (open as { messenger?: typeof api } | undefined)?.messenger?.tabs.getCurrent();
  if (open && tab?.id !== undefined && tab.windowId !== undefined) {
    open.location.hash = section;
    await api.tabs.update(tab.id, { active: true });
    await api.windows.update(tab.windowId, { focused: true });
  } else {
    await api.tabs.create({ url: `${page}#${section}` });
  }
}
