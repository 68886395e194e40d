import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Status } from "../../app/protocol.ts";
import type { Section } from "../../thunderbird/pages.ts";
import { Loaded } from "../components/loaded.tsx";
import { Notices } from "../components/notices.tsx";
import { RunningJobs } from "../components/running-jobs.tsx";
import { StatusSummary } from "../components/status-summary.tsx";
import { t } from "../shared/text.ts";
import { useAnswer } from "../shared/use-answer.ts";
import { Log } from "./log/log.tsx";
import { Review } from "./review/review.tsx";
import { Settings } from "./settings/settings.tsx";
import { Statistics } from "./statistics/statistics.tsx";
import { Strictness } from "./strictness/strictness.tsx";
import { Welcome } from "./welcome/welcome.tsx";

const PAGES: Record<Section, ComponentType<{ status: Status }>> = {
  strictness: Strictness,
  review: Review,
  log: Log,
  statistics: Statistics,
  settings: Settings,
  welcome: Welcome,
};
const SECTIONS = Object.keys(PAGES) as Section[];

function sectionInHash(): Section {
  return SECTIONS.find((section) => location.hash === `#${section}`) ?? "strictness";
}

async function show(section: Section): Promise<void> {
  location.hash = section;
}

export function Dashboard(): VNode {
  const [section, setSection] = useState(sectionInHash);
  const loading = useAnswer("status");
  const unsureCount = loading.value?.unsureCount ?? 0;
  const Page = PAGES[section];

  useEffect(() => {
    const follow = (): void => {
      setSection(sectionInHash());
      scrollTo(0, 0);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <div class="dashboard">
      <nav>
        <p class="brand">
          <img src="icons/junkwise.svg" alt="" width="28" height="28" /> Junkwise
        </p>
        {SECTIONS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === section ? "page" : undefined}>
            {t(`section_${name}`)}
            {name === "review" && unsureCount > 0 && (
              <span class="badge unsure">{t("unsureCount", unsureCount)}</span>
            )}
          </a>
        ))}
      </nav>
      <main class="stack">
        <Loaded from={loading}>
          {(status) => (
            <>
              <div class="overview stack">
                <StatusSummary status={status} />
                <Notices notices={status.notices} show={show} />
                <RunningJobs
                  jobs={status.jobs.filter(({ kind }) => kind !== "firstRun" || section !== "welcome")}
                />
              </div>
              <h1>{t(`section_${section}`)}</h1>
              <Page status={status} />
            </>
          )}
        </Loaded>
      </main>
    </div>
  );
}
