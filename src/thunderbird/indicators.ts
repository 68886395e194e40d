import type { Notice, Problem, Status, Verdict } from "../app/protocol.ts";
import { api } from "./api.ts";
import { translate, userLocale } from "./i18n.ts";
import { openDashboard } from "./pages.ts";

const MAX_BADGE = 99;
const BADGE_COLOURS: Record<Status["state"], string> = {
  learning: "#1373d9",
  filtering: "#1373d9",
  idle: "#52525b",
  paused: "#52525b",
  attention: "#b91c1c",
};

function badgeText({ state, unsureCount, jobs }: Status): string {
  if (state === "attention") return "!";
  if (state === "paused" || state === "idle") return "II";
  if (jobs.some((job) => job.state === "running")) return "…";
  if (unsureCount === 0) return "";
  return unsureCount > MAX_BADGE ? `${MAX_BADGE}+` : unsureCount.toLocaleString(userLocale());
}

export async function showStatus(status: Status): Promise<void> {
  await Promise.all([
    api.action.setTitle({ title: `Junkwise: ${translate(`state_${status.state}`)}` }),
    api.action.setBadgeText({ text: badgeText(status) }),
    api.action.setBadgeBackgroundColor({ color: BADGE_COLOURS[status.state] }),
  ]);
}

export function showVerdict(tabId: number, verdict: Verdict | undefined): void {
  const label = verdict ? translate(`verdict_${verdict}`) : null;
  // Not awaited: it ends only once the button is drawn, and fails if the tab has closed.
  api.messageDisplayAction.setLabel({ tabId, label }).catch(() => {});
}

function notify(message: string): void {
  const iconUrl = api.runtime.getURL("icons/junkwise.svg");
  api.notifications.create({ type: "basic", title: "Junkwise", message, iconUrl }).catch(console.error);
}

export function notifyOfNotice({ kind, detail }: Notice): void {
  notify(translate(`notice_${kind}`, detail));
}

export function notifyOfProblem({ code, detail }: Problem): void {
  notify(translate(`problem_${code}`, detail));
}

export function openDashboardOnNotificationClick(): void {
  api.notifications.onClicked.addListener(() => openDashboard("review"));
}
