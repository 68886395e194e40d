import { type Notice, type Problem, type Standing, type Status, waitingCount } from "../app/protocol.ts";
import { api } from "./api.ts";
import { translate, userLocale } from "./i18n.ts";
import { openDashboard } from "./pages.ts";
import { setSpaceBadge } from "./space.ts";

const MAX_BADGE = 99;
const BADGE_COLOURS: Record<Status["state"], string> = {
  learning: "#1373d9",
  filtering: "#1373d9",
  idle: "#52525b",
  paused: "#52525b",
  attention: "#b91c1c",
};
const ICONS: Record<Standing, string> = {
  good: "good",
  unsure: "unsure",
  junk: "junk",
  learning: "learning",
  unjudged: "junkwise",
  warned: "unsure",
};

function badgeText(status: Status): string {
  const { state, jobs } = status;
  const count = waitingCount(status);
  if (state === "attention") return "!";
  if (state === "paused" || state === "idle") return "II";
  if (jobs.some((job) => job.state === "running")) return "…";
  if (count === 0) return "";
  return count > MAX_BADGE ? `${MAX_BADGE}+` : count.toLocaleString(userLocale());
}

export async function showStatus(status: Status): Promise<void> {
  const [text, color] = [badgeText(status), BADGE_COLOURS[status.state]];
  await Promise.all([
    // The badge lies over the end of a label, so the button has none, and its tooltip tells the state.
    api.action.setLabel({ label: "" }),
    api.action.setTitle({ title: `Junkwise: ${translate(`state_${status.state}`)}` }),
    api.action.setBadgeText({ text }),
    api.action.setBadgeBackgroundColor({ color }),
    setSpaceBadge(text, color),
  ]);
}

export function showVerdict(tabId: number, standing: Standing | undefined): void {
  const label = standing ? translate(`standing_${standing}`) : null;
  const path = `icons/${standing ? ICONS[standing] : "junkwise"}.svg`;
  // Not awaited: they end only once the button is drawn, and fail if the tab has closed.
  api.messageDisplayAction.setLabel({ tabId, label }).catch(() => {});
  api.messageDisplayAction.setIcon({ tabId, path }).catch(() => {});
}

export function notify(message: string): void {
  const iconUrl = api.runtime.getURL("icons/junkwise.svg");
  api.notifications.create({ type: "basic", title: "Junkwise", message, iconUrl }).catch(console.error);
}

export function notifyOfNotice({ kind, detail }: Notice): void {
  notify(translate(`notice_${kind}`, detail));
}

export function notifyOfProblem({ code, detail, subject }: Problem): void {
  const cause = translate(`problem_${code}`, detail);
  notify(subject ? translate("problemWith", subject, cause) : cause);
}

export function openDashboardOnNotificationClick(): void {
  api.notifications.onClicked.addListener(() => openDashboard("home"));
}
